/**
 * Sliding tiles, such as the 8-puzzle and the 15-puzzle, and estimates of how many moves they need. A position has four
 * bits a cell, row by row from the lowest. The blank is tile 0.
 */
@NullMarked
package agon.sliding;

import org.jspecify.annotations.NullMarked;
