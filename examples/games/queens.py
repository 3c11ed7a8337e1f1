"""N-queens: put a queen on each row, from the top, so that none attacks another. The argument is N."""

from __future__ import annotations

import sys
from typing import NamedTuple

import agon

SIZE = int(sys.argv[1]) if __name__ == "__main__" and sys.argv[1:] else 8


class Queens(NamedTuple):
    columns: tuple[int, ...] = ()  # Of the queen on each row so far.

    @property
    def seat(self) -> int:
        return 0 if self.legal() else agon.OVER

    def legal(self) -> list[str]:
        row = len(self.columns)
        return [
            f"{chr(ord('a') + column)}{row + 1}"
            for column in range(SIZE)
            if all(abs(column - other) not in (0, row - above) for above, other in enumerate(self.columns))
        ]

    def play(self, move: str) -> Queens:
        return Queens((*self.columns, ord(move[0]) - ord("a")))

    def scores(self) -> list[float]:
        return [1 if len(self.columns) == SIZE else 0]

    def view(self) -> agon.View:
        placed = [("." * column + "Q").ljust(SIZE, ".") for column in self.columns]
        return {"board": placed + ["." * SIZE] * (SIZE - len(placed)), "marks": ["Q"]}

    def features(self, seat: int) -> dict[str, float]:
        return {"missing": SIZE - len(self.columns)}


agon.host(Queens(), name="queens", scoring="puzzle", eval="missing")
