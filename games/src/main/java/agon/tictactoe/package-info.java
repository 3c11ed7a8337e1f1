/**
 * Tic-tac-toe on any board, with any number in a line to win. {@link agon.tictactoe.TicTacToe} and its state are the rules
 * to read first. The classes about shapes, stars and threats are the engine for five in a row, or Gomoku.
 */
@NullMarked
package agon.tictactoe;

import org.jspecify.annotations.NullMarked;
