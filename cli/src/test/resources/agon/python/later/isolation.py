"""Stands in for the state of Udacity's later project, with only what the player beside it uses."""

from __future__ import annotations

from typing import NamedTuple

ROW = 13
STEPS = [sign * step for step in (2 * ROW + 1, 2 * ROW - 1, ROW + 2, ROW - 2) for sign in (1, -1)]


class Isolation(NamedTuple):
    free: frozenset[int] = frozenset(cell for cell in range(9 * ROW) if cell % ROW < 11)
    ply_count: int = 0
    locs: tuple[int | None, ...] = (None, None)

    def player(self) -> int:
        return self.ply_count % 2

    def actions(self) -> list[int]:
        cell = self.locs[self.player()]
        return sorted(self.free) if cell is None else [step for step in STEPS if cell + step in self.free]

    def result(self, action: int) -> Isolation:
        assert action in self.actions()
        locs = list(self.locs)
        cell = locs[self.player()] = (locs[self.player()] or 0) + action
        return Isolation(self.free - {cell}, self.ply_count + 1, tuple(locs))

    def terminal_test(self) -> bool:
        return not self.actions() or not self._replace(ply_count=self.ply_count + 1).actions()
