/** The students of a class, as a learning platform lists them, and which of them handed in what. */
@NullMarked
package agon.roster;

import org.jspecify.annotations.NullMarked;
