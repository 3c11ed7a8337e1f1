/** Tic-tac-toe on any board, with any number in a line to win. The smallest game here, and the one to read first. */
@NullMarked
package agon.tictactoe;

import org.jspecify.annotations.NullMarked;
