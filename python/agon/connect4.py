"""Connect Four, which is tic-tac-toe with marks that fall."""

from __future__ import annotations

from string import ascii_lowercase

from agon.state import OVER, illegal
from agon.tictactoe import TicTacToe


class ConnectFour(TicTacToe):
    """A position. Seat 0 is X, and a move is the letter of a column."""

    __slots__ = ()

    def legal(self) -> list[str]:
        taken = self.marks[0] | self.marks[1]
        columns = range(0 if self.seat == OVER else self.rules.grid.width)
        return [ascii_lowercase[column] for column in columns if not taken >> column & 1]

    def play(self, move: str) -> ConnectFour:
        grid = self.rules.grid
        taken = self.marks[0] | self.marks[1]
        top = grid.squares.get(f"{move}1", grid.width)
        if top >= grid.width or self.seat == OVER or taken >> top & 1:
            raise illegal(self, move)
        square = top + grid.width * (grid.height - 1)
        while taken >> square & 1:
            square -= grid.width
        return TicTacToe.play(self, grid.names[square])
