"""Skid Isolation: a queen blocks each square that she leaves. If she moves more than one, she also blocks the first
square of her way and the last before she stops. Whoever can't move loses. The arguments are the width and height."""

from __future__ import annotations

import sys
from typing import NamedTuple

import agon

WIDTH, HEIGHT = map(int, sys.argv[1:]) if __name__ == "__main__" and sys.argv[1:] else (7, 7)
NAMES = {(x, y): f"{chr(ord('a') + x)}{y + 1}" for y in range(HEIGHT) for x in range(WIDTH)}
PLACES = {name: place for place, name in NAMES.items()}
DIRECTIONS = [(right, down) for down in (-1, 0, 1) for right in (-1, 0, 1) if right or down]


class Skid(NamedTuple):
    free: frozenset[str] = frozenset(PLACES)
    queens: tuple[str, str] = ("", "")  # A queen's first move places her anywhere.
    mover: int = 0

    def moves(self, seat: int) -> list[str]:
        if not self.queens[seat]:
            return [name for name in PLACES if name in self.free]
        moves = []
        for right, down in DIRECTIONS:
            x, y = PLACES[self.queens[seat]]
            while NAMES.get((x := x + right, y := y + down)) in self.free:
                moves.append(NAMES[x, y])
        return moves

    @property
    def seat(self) -> int:
        return self.mover if self.legal() else agon.OVER

    def legal(self) -> list[str]:
        return self.moves(self.mover)

    def play(self, move: str) -> Skid:
        blocked = {move}
        if self.queens[self.mover]:
            (a, b), (x, y) = PLACES[self.queens[self.mover]], PLACES[move]
            if max(abs(x - a), abs(y - b)) > 1:
                right, down = (x > a) - (x < a), (y > b) - (y < b)
                blocked |= {NAMES[a + right, b + down], NAMES[x - right, y - down]}
        queens = (move, self.queens[1]) if self.mover == 0 else (self.queens[0], move)
        return Skid(self.free - blocked, queens, 1 - self.mover)

    def scores(self) -> list[float]:
        return [0, 1] if self.mover == 0 else [1, 0]

    def view(self) -> agon.View:
        marks = {**dict.fromkeys(self.free, "."), self.queens[0]: "X", self.queens[1]: "O"}
        board = ["".join(marks.get(NAMES[x, y], "#") for x in range(WIDTH)) for y in range(HEIGHT)]
        return {"board": board, "marks": ["X", "O"]}

    def features(self, seat: int) -> dict[str, float]:
        return {"my_moves": len(self.moves(seat)), "opp_moves": len(self.moves(1 - seat))}


agon.host(Skid(), name="skid")
