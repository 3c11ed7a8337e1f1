/** Programs that load the whole product as its users do, and print what that costs. */
@NullMarked
package agon.load;

import org.jspecify.annotations.NullMarked;
