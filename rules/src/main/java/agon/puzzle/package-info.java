/**
 * What puzzles have in common. A puzzle is a game of one seat with no chance, which ends solved or out of moves. Its
 * features estimate the cost still to come, so that lower is better.
 */
@NullMarked
package agon.puzzle;

import org.jspecify.annotations.NullMarked;
