"""A board's geometry. A set of squares is an int, in which bit 0 is a1 at the top left, and the rest go row by row."""

from collections.abc import Iterator
from typing import Callable

from agon.memo import Memo

# One of each pair of opposite directions, as columns to the right and rows down.
AXES = ((1, 0), (0, 1), (1, 1), (-1, 1))


class Grid:
    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.names = [f"{chr(ord('a') + column)}{row + 1}" for row in range(height) for column in range(width)]
        self.squares = {name: square for square, name in enumerate(self.names)}
        self.everywhere = (1 << len(self.names)) - 1
        self.named = Memo(self._name_all)

    def ray(self, square: int, columns: int, rows: int) -> Iterator[int]:
        """The squares met by repeating a step until the edge, without the one that it starts from."""
        row, column = divmod(square, self.width)
        while 0 <= (row := row + rows) < self.height and 0 <= (column := column + columns) < self.width:
            yield row * self.width + column

    def draw(self, mark: Callable[[int], str]) -> list[str]:
        cells = "".join(map(mark, range(len(self.names))))
        return [cells[first : first + self.width] for first in range(0, len(cells), self.width)]

    def find(self, board: list[str], mark: str) -> int:
        """The set of squares that have this mark in a drawing."""
        return sum(1 << square for square, cell in enumerate("".join(board)) if cell == mark)

    def _name_all(self, squares: int) -> tuple[str, ...]:
        names = []
        while squares:
            lowest = squares & -squares
            names.append(self.names[lowest.bit_length() - 1])
            squares ^= lowest
        return tuple(names)
