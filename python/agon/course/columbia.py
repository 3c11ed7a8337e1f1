"""Columbia's 2048 assignment: PlayerAI_3.py, with getMove on a Grid."""

from __future__ import annotations

import sys
import time
from argparse import Namespace

import agon
from agon.course.files import find, load

DIRECTIONS = dict(enumerate(["up", "down", "left", "right"]))


class GridPlayer:
    """As in the course, each match has a new player."""

    def __init__(self, options: Namespace) -> None:
        # The course and most of its players read time.clock, which measured this until Python 3.8 removed it.
        vars(time).setdefault("clock", time.process_time)
        self.grid_class = load("Grid_3").Grid
        self.player_class = find([options.module], [options.player or "PlayerAI"])

    def start(self, match: agon.Match) -> None:
        if match.game.partition(":")[0] != "2048" or match.seat != 0:
            sys.exit(f"this assignment plays only the slider of 2048, not seat {match.seat} of {match.game}")
        self.player = self.player_class()

    def choose(self, state: agon.Twenty48, clock: agon.Clock) -> str:
        grid = self.grid_class()
        grid.map = state.view()["board"]
        direction = self.player.getMove(grid)
        if direction not in DIRECTIONS:
            raise agon.Resign(f"getMove returned {direction}")
        return DIRECTIONS[direction]
