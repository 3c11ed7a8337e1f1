"""2048. Seat 0 slides, and the new tiles come from chance or from an adversary in seat 1."""

from __future__ import annotations

from typing import NamedTuple

from agon.grid import Grid
from agon.memo import Memo
from agon.state import CHANCE, OVER, View, illegal

Line = tuple[int, ...]

SIDE = 4
SLIDES = ("up", "down", "left", "right")
TILE_SHARES = {2: 0.9, 4: 0.1}
# Each spawn's row, column and tile, in the order of the protocol.
SPAWNS = {
    f"{tile}@{name}": (square // SIDE, square % SIDE, tile)
    for tile in TILE_SHARES
    for square, name in enumerate(Grid(SIDE, SIDE).names)
}


def slide_to_start(line: Line) -> tuple[Line, int]:
    """A row after a slide to the left, or a column after a slide up, and the points for its merges."""
    tiles = [tile for tile in line if tile]
    points = 0
    index = 0
    while index + 1 < len(tiles):
        if tiles[index] == tiles[index + 1]:
            tiles[index] += tiles.pop(index + 1)
            points += tiles[index]
        index += 1
    return (*tiles, *[0] * (SIDE - len(tiles))), points


def slide_to_end(line: Line) -> tuple[Line, int]:
    slid, points = slide_to_start(line[::-1])
    return slid[::-1], points


TO_START = Memo(slide_to_start)
TO_END = Memo(slide_to_end)


class Twenty48(NamedTuple):
    """A position."""

    spawner: int
    """CHANCE, or 1 for an adversary."""
    seat: int
    rows: tuple[Line, ...] = ((0,) * SIDE,) * SIDE
    """The numbers on the tiles, from the top left. An empty cell is 0."""
    score: int = 0

    @property
    def columns(self) -> tuple[Line, ...]:
        return tuple(zip(*self.rows))

    def legal(self) -> list[str]:
        if self.seat == self.spawner:
            return self._spawns()
        return self._slides()

    def play(self, move: str) -> Twenty48:
        if self.seat == self.spawner and move in SPAWNS:
            return self._spawn(move)
        if self.seat == 0 and move in SLIDES:
            return self._slide(move)
        raise illegal(self, move)

    def scores(self) -> list[float]:
        return [self.score] if self.spawner == CHANCE else [self.score, -self.score]

    def view(self) -> View:
        return {"board": [list(row) for row in self.rows], "score": self.score}

    def probability(self, move: str) -> float:
        return TILE_SHARES[SPAWNS[move][2]] / self.empty_cells()

    def empty_cells(self) -> int:
        a, b, c, d = self.rows
        return (a + b + c + d).count(0)

    def mobility(self, seat: int) -> int:
        return len(self._slides() if seat == 0 else self._spawns())

    def at(self, view: View, seat: int) -> Twenty48:
        return Twenty48(self.spawner, seat, tuple(map(tuple, view["board"])), view["score"])

    def _spawns(self) -> list[str]:
        rows = self.rows
        return [name for name, (row, column, _) in SPAWNS.items() if not rows[row][column]]

    def _slides(self) -> list[str]:
        slides = []
        for names, lines in (SLIDES[:2], self.columns), (SLIDES[2:], self.rows):
            for name, table in zip(names, (TO_START, TO_END)):
                for line in lines:
                    if table[line][0] != line:
                        slides.append(name)
                        break
        return slides

    def _slide(self, move: str) -> Twenty48:
        table = TO_START if move in ("up", "left") else TO_END
        upright = move in ("up", "down")
        lines, points = zip(*[table[line] for line in (zip(*self.rows) if upright else self.rows)])
        rows = tuple(zip(*lines)) if upright else lines
        if rows == self.rows:
            raise illegal(self, move)
        return Twenty48(self.spawner, self.spawner, rows, self.score + sum(points))

    def _spawn(self, move: str) -> Twenty48:
        row, column, tile = SPAWNS[move]
        rows = list(self.rows)
        if rows[row][column]:
            raise illegal(self, move)
        rows[row] = (*rows[row][:column], tile, *rows[row][column + 1 :])
        after = Twenty48(self.spawner, 0, tuple(rows), self.score)
        empty = after.empty_cells()
        if empty == SIDE * SIDE - 1:  # A match starts with two tiles.
            return after._replace(seat=self.spawner)
        return after if empty or after._slides() else after._replace(seat=OVER)
