"""Nim: take one, two or three stones. Whoever takes the last one wins."""

from __future__ import annotations

from typing import NamedTuple

import agon


class Nim(NamedTuple):
    stones: int
    mover: int = 0

    @property
    def seat(self) -> int:
        return self.mover if self.stones else agon.OVER

    def legal(self) -> list[str]:
        return [str(count) for count in (1, 2, 3) if count <= self.stones]

    def play(self, move: str) -> Nim:
        return Nim(self.stones - int(move), 1 - self.mover)

    def scores(self) -> list[float]:
        return [0, 1] if self.mover == 0 else [1, 0]

    def view(self) -> agon.View:
        return {"board": ["o" * self.stones], "stones": self.stones}


agon.host(Nim(stones=21), name="nim")
