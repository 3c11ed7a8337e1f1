/** Exact results for games of two seats without chance. {@link agon.solve.Solver} is the way in. */
@NullMarked
package agon.solve;

import org.jspecify.annotations.NullMarked;
