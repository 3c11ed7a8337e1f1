/**
 * The game 2048: its rules on bitboards, and the heuristics that judge it. A tile is held as its rank, the power of two
 * that its face shows, and an empty cell as 0. Cells count row by row from the top left.
 */
@NullMarked
package agon.twenty48;

import org.jspecify.annotations.NullMarked;
