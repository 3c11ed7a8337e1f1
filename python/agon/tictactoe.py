"""Tic-tac-toe on any board, where k or more in a line wins."""

from __future__ import annotations

from functools import cache
from itertools import compress
from typing import NamedTuple, TypeVar

from agon.grid import AXES, Grid
from agon.state import OVER, View, illegal

Self = TypeVar("Self", bound="TicTacToe")

# On a larger board, a table of the lists of moves would be large and seldom hit.
MOST_TABULATED_SQUARES = 25
DIGITS_AS_FLAGS = bytes.maketrans(b"01", b"\0\1")


class Rules:
    """One variant's tables, which all of its states share."""

    def __init__(self, width: int, height: int, k: int) -> None:
        self.variant = (width, height, k)
        self.grid = Grid(width, height)
        squares = range(width * height)
        runs = ([square, *self.grid.ray(square, *axis)][:k] for square in squares for axis in AXES)
        self.lines = sorted({sum(1 << square for square in run) for run in runs if len(run) == k})
        self.lines_through = [[line for line in self.lines if line >> square & 1] for square in squares]

    def __reduce__(self) -> tuple[object, ...]:
        """A copied or unpickled state shares the tables, and so equals the original."""
        return rules, self.variant


@cache
def rules(width: int, height: int, k: int) -> Rules:
    return Rules(width, height, k)


class TicTacToe(NamedTuple):
    """A position. Seat 0 is X."""

    rules: Rules
    seat: int = 0
    marks: tuple[int, int] = (0, 0)
    """Each seat's squares, as the bits of an int."""
    winner: int | None = None

    def legal(self) -> list[str]:
        grid = self.rules.grid
        free = 0 if self.seat == OVER else grid.everywhere ^ self.marks[0] ^ self.marks[1]
        if len(grid.names) <= MOST_TABULATED_SQUARES:
            return list(grid.named[free])
        return list(compress(grid.names, f"{free:b}"[::-1].encode().translate(DIGITS_AS_FLAGS)))

    def play(self: Self, move: str) -> Self:
        rules, seat, (crosses, noughts), _ = self
        square = rules.grid.squares.get(move)
        if square is None or seat == OVER or (crosses | noughts) >> square & 1:
            raise illegal(self, move)
        own = self.marks[seat] | 1 << square
        marks = (own, noughts) if seat == 0 else (crosses, own)
        for line in rules.lines_through[square]:
            if own & line == line:
                return type(self)(rules, OVER, marks, seat)
        return type(self)(rules, OVER if marks[0] | marks[1] == rules.grid.everywhere else 1 - seat, marks)

    def scores(self) -> list[float]:
        if self.winner is None:
            return [0.5, 0.5] if self.seat == OVER else [0.0, 0.0]
        return [1.0 - self.winner, float(self.winner)]

    def view(self) -> View:
        crosses, noughts = self.marks
        return {"board": self.rules.grid.draw(lambda at: "X" if crosses >> at & 1 else ".O"[noughts >> at & 1])}

    def probability(self, move: str) -> float:
        raise ValueError("this game has no chance")

    def mobility(self, seat: int) -> int:
        theirs = self.marks[1 - seat]
        return len([line for line in self.rules.lines if not line & theirs])

    def at(self: Self, view: View, seat: int) -> Self:
        grid = self.rules.grid
        return type(self)(self.rules, seat, (grid.find(view["board"], "X"), grid.find(view["board"], "O")))

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {'/'.join(self.view()['board'])}, seat {self.seat}>"
