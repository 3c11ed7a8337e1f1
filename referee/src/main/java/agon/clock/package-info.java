/** How much time a seat has, and how it is charged. */
@NullMarked
package agon.clock;

import org.jspecify.annotations.NullMarked;
