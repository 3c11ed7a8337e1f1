"""Breakthrough: pawns step straight or diagonally forwards, and capture only diagonally. Reach the far row to win.

Its arguments are the width and the height, as in `breakthrough.py 8 8`.
"""

from __future__ import annotations

import sys
from typing import NamedTuple

import agon

WIDTH, HEIGHT = map(int, sys.argv[1:]) if __name__ == "__main__" and sys.argv[1:] else (6, 6)
NAMES = [f"{chr(ord('a') + x)}{y + 1}" for y in range(HEIGHT) for x in range(WIDTH)]
SQUARES = {name: square for square, name in enumerate(NAMES)}
PAWNS = "WB"  # White starts at the bottom, and moves first.


class Breakthrough(NamedTuple):
    cells: str = "B" * 2 * WIDTH + "." * (HEIGHT - 4) * WIDTH + "W" * 2 * WIDTH
    seat: int = 0

    def legal(self) -> list[str]:
        if self.seat == agon.OVER:
            return []
        own, forwards = PAWNS[self.seat], (-WIDTH, WIDTH)[self.seat]
        return [
            f"{NAMES[square]}-{NAMES[square + forwards + side]}"
            for square, cell in enumerate(self.cells)
            if cell == own
            for side in (-1, 0, 1)
            if 0 <= square % WIDTH + side < WIDTH
            if self.cells[square + forwards + side] not in (own if side else PAWNS)
        ]

    def play(self, move: str) -> Breakthrough:
        source, target = (SQUARES[name] for name in move.split("-"))
        cells = list(self.cells)
        cells[source], cells[target] = ".", cells[source]
        has_won = target // WIDTH in (0, HEIGHT - 1) or PAWNS[1 - self.seat] not in cells
        return Breakthrough("".join(cells), agon.OVER if has_won else 1 - self.seat)

    def scores(self) -> list[float]:
        return [1, 0] if "W" in self.cells[:WIDTH] or "B" not in self.cells else [0, 1]

    def view(self) -> agon.View:
        return {"board": [self.cells[y * WIDTH : (y + 1) * WIDTH] for y in range(HEIGHT)], "marks": ["W", "B"]}

    def features(self, seat: int) -> dict[str, float]:
        return {"pawns": self.cells.count(PAWNS[seat]), "opp_pawns": self.cells.count(PAWNS[1 - seat])}


agon.host(Breakthrough(), name="breakthrough")
