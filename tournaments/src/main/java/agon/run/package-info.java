/** Plays the fixtures that have no match yet, which is both starting and resuming a tournament. */
@NullMarked
package agon.run;

import org.jspecify.annotations.NullMarked;
