"""Map colouring: colour Australia's regions, one after another, so that no two neighbours have the same colour."""

from __future__ import annotations

from typing import NamedTuple

import agon

COLOURS = ["red", "green", "blue"]
NEIGHBOURS = {
    "WA": ["NT", "SA"],
    "NT": ["WA", "SA", "Q"],
    "SA": ["WA", "NT", "Q", "NSW", "V"],
    "Q": ["NT", "SA", "NSW"],
    "NSW": ["SA", "Q", "V"],
    "V": ["SA", "NSW"],
    "T": [],
}
REGIONS = list(NEIGHBOURS)


class Colouring(NamedTuple):
    colours: tuple[str, ...] = ()  # Of the first regions, in their order.

    def coloured(self) -> dict[str, str]:
        return dict(zip(REGIONS, self.colours))

    @property
    def seat(self) -> int:
        return 0 if self.legal() else agon.OVER

    def legal(self) -> list[str]:
        if len(self.colours) == len(REGIONS):
            return []
        region = REGIONS[len(self.colours)]
        taken = [self.coloured().get(neighbour) for neighbour in NEIGHBOURS[region]]
        return [f"{region}={colour}" for colour in COLOURS if colour not in taken]

    def play(self, move: str) -> Colouring:
        return Colouring((*self.colours, move.partition("=")[2]))

    def scores(self) -> list[float]:
        return [1 if len(self.colours) == len(REGIONS) else 0]

    def view(self) -> agon.View:
        return {"board": [], **dict.fromkeys(REGIONS, "?"), **self.coloured()}

    def features(self, seat: int) -> dict[str, float]:
        return {"uncoloured": len(REGIONS) - len(self.colours)}


agon.host(Colouring(), name="colouring", scoring="puzzle", eval="uncoloured")
