"""The time for one move."""

from __future__ import annotations

# Before Python 3.13, time.monotonic moves in steps of 16 ms on Windows.
from time import perf_counter

# With one clock for the whole match, a move gets this share of what is left, and the increment.
SHARE = 1 / 12


class Clock:
    """Starts when it is made. With an increment, the seconds are what is left for the whole match."""

    def __init__(self, seconds: float, increment: float | None = None) -> None:
        self.seconds = seconds if increment is None else min(seconds / 2, seconds * SHARE + increment)
        """How long this move may take in all."""
        self._deadline = perf_counter() + self.seconds

    def left(self) -> float:
        """The seconds left for this move, which are negative once it is late."""
        return self._deadline - perf_counter()
