"""Isola: step like a king, then remove any empty tile. Whoever can't step loses.

A turn is two moves of the same seat. The arguments are the width and the height, as in `isola.py 5 5`.
"""

from __future__ import annotations

import sys
from typing import NamedTuple

import agon

WIDTH, HEIGHT = map(int, sys.argv[1:]) if __name__ == "__main__" and sys.argv[1:] else (7, 7)
PLACES = {f"{chr(ord('a') + x)}{y + 1}": (x, y) for y in range(HEIGHT) for x in range(WIDTH)}
NAMES = list(PLACES)
AROUND = {
    name: [other for other, (a, b) in PLACES.items() if max(abs(a - x), abs(b - y)) == 1]
    for name, (x, y) in PLACES.items()
}


class Isola(NamedTuple):
    pawns: tuple[str, str] = (NAMES[WIDTH // 2], NAMES[-1 - WIDTH // 2])
    removed: frozenset[str] = frozenset()
    mover: int = 0
    has_stepped: bool = False

    def empty(self, squares: list[str]) -> list[str]:
        return [square for square in squares if square not in self.removed and square not in self.pawns]

    def steps(self, seat: int) -> list[str]:
        return self.empty(AROUND[self.pawns[seat]])

    @property
    def seat(self) -> int:
        return self.mover if self.has_stepped or self.steps(self.mover) else agon.OVER

    def legal(self) -> list[str]:
        return self.empty(NAMES) if self.has_stepped else self.steps(self.mover)

    def play(self, move: str) -> Isola:
        if self.has_stepped:
            return Isola(self.pawns, self.removed | {move}, 1 - self.mover)
        pawns = (move, self.pawns[1]) if self.mover == 0 else (self.pawns[0], move)
        return Isola(pawns, self.removed, self.mover, has_stepped=True)

    def scores(self) -> list[float]:
        return [0, 1] if self.mover == 0 else [1, 0]

    def view(self) -> agon.View:
        marks = {**dict.fromkeys(self.removed, "#"), self.pawns[0]: "X", self.pawns[1]: "O"}
        cells = "".join(marks.get(name, ".") for name in NAMES)
        board = [cells[y * WIDTH : (y + 1) * WIDTH] for y in range(HEIGHT)]
        return {"board": board, "marks": ["X", "O"], "next": "remove" if self.has_stepped else "step"}

    def features(self, seat: int) -> dict[str, float]:
        return {"my_moves": len(self.steps(seat)), "opp_moves": len(self.steps(1 - seat))}


agon.host(Isola(), name="isola")
