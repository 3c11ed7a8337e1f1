"""Pac-Man: a dot earns 10, a move costs 1, the last dot earns 500 and meeting a ghost costs 500. Ghosts move at random.

The arguments are the rows of another maze, with # for a wall, o for a dot, P for Pac-Man and G for a ghost.
"""

from __future__ import annotations

import sys
from typing import NamedTuple

import agon

USUAL = ["#########", "#Poo.ooo#", "#o##o##o#", "#ooo.ooG#", "#o##o##o#", "#Goo.ooo#", "#########"]
MAZE = sys.argv[1:] if __name__ == "__main__" and sys.argv[1:] else USUAL
CELLS, WIDTH = "".join(MAZE), len(MAZE[0])
STEPS = {"up": -WIDTH, "left": -1, "right": 1, "down": WIDTH}
GHOSTS, DOTS = ([at for at, cell in enumerate(CELLS) if cell == mark] for mark in "Go")
MOST_TURNS = 100


class Pacman(NamedTuple):
    places: tuple[int, ...] = (CELLS.index("P"), *GHOSTS)
    dots: frozenset[int] = frozenset(DOTS)
    plies: int = 0  # Pac-Man moves, and then each ghost.
    points: int = 0

    @property
    def seat(self) -> int:
        if not self.dots or self.places[0] in self.places[1:] or self.plies == MOST_TURNS * len(self.places):
            return agon.OVER
        return agon.CHANCE if self.plies % len(self.places) else 0

    def legal(self) -> list[str]:
        at = self.places[self.plies % len(self.places)]
        return [] if self.seat == agon.OVER else [move for move, step in STEPS.items() if CELLS[at + step] != "#"]

    def probability(self, move: str) -> float:
        return 1 / len(self.legal())

    def play(self, move: str) -> Pacman:
        places = list(self.places)
        places[self.plies % len(places)] += STEPS[move]
        dots = self.dots - {places[0]}
        points = self.points + 10 * (dots != self.dots) - (self.seat == 0)
        points += -500 if places[0] in places[1:] else 0 if dots else 500
        return Pacman(tuple(places), dots, self.plies + 1, points)

    def scores(self) -> list[float]:
        return [self.points]

    def view(self) -> agon.View:
        marks = {**dict.fromkeys(self.dots, "•"), self.places[0]: "P", **dict.fromkeys(self.places[1:], "G")}
        cells = "".join(marks.get(at, "#" if cell == "#" else ".") for at, cell in enumerate(CELLS))
        board = [cells[at : at + WIDTH] for at in range(0, len(cells), WIDTH)]
        return {"board": board, "marks": ["P", "G"], "score": self.points}

    def features(self, seat: int) -> dict[str, float]:
        y, x = divmod(self.places[0], WIDTH)
        return {"nearest_dot": min(abs(dot // WIDTH - y) + abs(dot % WIDTH - x) for dot in self.dots)}


agon.host(Pacman(), name="pacman", seats=1, scoring="points", eval="score - nearest_dot")
