"""A travelling salesman: visit every city and come home, by the shortest way. The cities are TSPLIB's burma14."""

from __future__ import annotations

from math import acos, cos, pi, sin
from typing import NamedTuple

import agon

# In degrees and minutes, so that 16.47 is 16°47'.
LATITUDES = [16.47, 16.47, 20.09, 22.39, 25.23, 22.00, 20.47, 17.20, 16.30, 14.05, 16.53, 21.52, 19.41, 20.09]
LONGITUDES = [96.10, 94.44, 92.54, 93.37, 97.24, 96.05, 97.02, 96.29, 97.38, 98.12, 97.38, 95.59, 97.13, 94.55]
CITIES = range(len(LATITUDES))
HOME = 0


def kilometres(one: int, other: int) -> int:
    """The distance over the globe, rounded up as TSPLIB does it."""
    angles = LATITUDES[one], LONGITUDES[one], LATITUDES[other], LONGITUDES[other]
    a, b, c, d = ((angle // 1 + angle % 1 * 100 / 60) * pi / 180 for angle in angles)
    return 0 if one == other else int(6378.388 * acos(sin(a) * sin(c) + cos(a) * cos(c) * cos(b - d)) + 1)


DISTANCES = [[kilometres(one, other) for other in CITIES] for one in CITIES]


class Tour(NamedTuple):
    city: int = HOME
    unvisited: frozenset[int] = frozenset(CITIES)  # Home is the last to be visited.

    @property
    def seat(self) -> int:
        return 0 if self.unvisited else agon.OVER

    def legal(self) -> list[str]:
        return [str(city) for city in sorted(self.unvisited - {HOME} or self.unvisited)]

    def cost(self, move: str) -> float:
        return DISTANCES[self.city][int(move)]

    def play(self, move: str) -> Tour:
        return Tour(int(move), self.unvisited - {int(move)})

    def scores(self) -> list[float]:
        return [0 if self.unvisited else 1]

    def view(self) -> agon.View:
        return {"board": [], "city": self.city, "unvisited": sorted(self.unvisited)}

    def features(self, seat: int) -> dict[str, float]:
        """The rest of the tour links the cities that are left, so it is no shorter than their minimum spanning tree."""
        links = {city: DISTANCES[self.city][city] for city in self.unvisited}
        tree = 0
        while links:
            nearest = min(links, key=links.__getitem__)
            tree += links.pop(nearest)
            links = {city: min(link, DISTANCES[nearest][city]) for city, link in links.items()}
        return {"spanning_tree": tree}


agon.host(Tour(), name="salesman", scoring="puzzle", eval="spanning_tree")
