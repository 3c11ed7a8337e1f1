/** Programs that produced the numbers built into Agon's heuristics. */
@NullMarked
package agon.fit;

import org.jspecify.annotations.NullMarked;
