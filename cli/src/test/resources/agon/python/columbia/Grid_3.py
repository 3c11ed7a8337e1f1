"""Stands in for the grid of Columbia's assignment."""


class Grid:
    map: list[list[int]]
