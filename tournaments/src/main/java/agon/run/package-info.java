/** The one runner, which plays every kind of competition, stores its matches, and then tells of them. */
@NullMarked
package agon.run;

import org.jspecify.annotations.NullMarked;
