"""Route finding: drive from one town to another by the shortest roads.

The arguments are a map and two towns, as in `route.py romania.txt Arad Bucharest`.
"""

from __future__ import annotations

import sys
from pathlib import Path
from typing import NamedTuple

import agon

USUAL = [str(Path(__file__).with_name("romania.txt")), "Arad", "Bucharest"]
MAP, START, GOAL = sys.argv[1:] if __name__ == "__main__" and sys.argv[1:] else USUAL

ROADS: dict[str, dict[str, float]] = {}
for line in Path(MAP).read_text(encoding="utf-8-sig").splitlines():
    if words := line.partition("#")[0].replace(",", " ").split():
        town, other, length = words
        ROADS.setdefault(town, {})[other] = ROADS.setdefault(other, {})[town] = float(length)
if START not in ROADS or GOAL not in ROADS:
    sys.exit(f"{MAP} should have both {START} and {GOAL}")


class Route(NamedTuple):
    town: str = START

    @property
    def seat(self) -> int:
        return agon.OVER if self.town == GOAL else 0

    def legal(self) -> list[str]:
        return [] if self.town == GOAL else list(ROADS[self.town])

    def cost(self, move: str) -> float:
        return ROADS[self.town][move]

    def play(self, move: str) -> Route:
        return Route(move)

    def scores(self) -> list[float]:
        return [1 if self.town == GOAL else 0]

    def view(self) -> agon.View:
        return {"board": [], "town": self.town, "goal": GOAL, "roads": ROADS[self.town]}


agon.host(Route(), name="route", scoring="puzzle")
