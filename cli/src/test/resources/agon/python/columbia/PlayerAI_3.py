"""Slides up, or else down, and gives up once neither would move a tile into an empty cell."""

import time
from typing import Optional

from Grid_3 import Grid


class PlayerAI:
    def getMove(self, grid: Grid) -> Optional[int]:
        assert vars(time)["clock"]() > 0
        pairs = [pair for upper, lower in zip(grid.map, grid.map[1:]) for pair in zip(upper, lower)]
        if any(below and not above for above, below in pairs):
            return 0
        return 1 if any(above and not below for above, below in pairs) else None
