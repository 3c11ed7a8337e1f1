"""Stands in for the course's heuristics."""

from isolation import Square


def last_square(square: Square) -> float:
    return sum(square)
