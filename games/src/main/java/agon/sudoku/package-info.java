/**
 * Sudoku, and solving it as a constraint problem. Cells count row by row from the top left, and a set of digits has bit
 * 0 for the digit 1.
 */
@NullMarked
package agon.sudoku;

import org.jspecify.annotations.NullMarked;
