"""Isolation, for queens and knights, two to four seats, blocked squares and slips."""

from __future__ import annotations

from functools import cache, partial
from itertools import islice
from typing import NamedTuple

from agon.grid import AXES, Grid
from agon.memo import Memo
from agon.state import CHANCE, OVER, View, illegal

JUMPS = ((1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2))


class Rules:
    """One variant's tables, which all of its states share."""

    def __init__(self, width: int, height: int, piece: str, seats: int, slip: float) -> None:
        self.variant = (width, height, piece, seats, slip)
        self.grid = Grid(width, height)
        self.seats = seats
        self.slip = slip
        self.reach = self._slides if piece == "queen" else self._jumps
        squares = range(width * height)
        self._knight = [
            sum(1 << landing for jump in JUMPS for landing in islice(self.grid.ray(square, *jump), 1))
            for square in squares
        ]
        self._lines = [[self._line(square, *axis) for axis in AXES] for square in squares]

    def __reduce__(self) -> tuple[object, ...]:
        """A copied or unpickled state shares the tables, and so equals the original."""
        return rules, self.variant

    def _jumps(self, square: int, free: int) -> int:
        return self._knight[square] & free

    def _slides(self, square: int, free: int) -> int:
        reach = 0
        for line, slides in self._lines[square]:
            reach |= slides[line & free]
        return reach

    def _line(self, square: int, columns: int, rows: int) -> tuple[int, Memo[int, int]]:
        """The other squares of a line, and how far a queen slides along it for each set of them that is free."""
        rays = [[1 << other for other in self.grid.ray(square, way * columns, way * rows)] for way in (1, -1)]
        return sum(map(sum, rays)), Memo(partial(slide, rays))


def slide(rays: list[list[int]], free: int) -> int:
    reach = 0
    for ray in rays:
        for square in ray:
            if not square & free:
                break
            reach |= square
    return reach


@cache
def rules(width: int, height: int, piece: str, seats: int, slip: float) -> Rules:
    return Rules(width, height, piece, seats, slip)


class Isolation(NamedTuple):
    """A position. Squares are numbered row by row from 0, and a set of them is the bits of an int."""

    rules: Rules
    seat: int
    free: int
    places: tuple[int | None, ...]
    """Each seat's square, or None before it is placed and once it is out."""
    out: tuple[int, ...]
    """The seats that are out, in the order in which they went."""
    reach: int
    """The squares that the seat to move can go to."""
    aim: tuple[int, int, int] | None
    """While chance decides a slip: the seat, the square that it leaves, and its target."""

    def legal(self) -> list[str]:
        if self.aim:
            return list(self._landings())
        return list(self.rules.grid.named[self.reach])

    def play(self, move: str) -> Isolation:
        rules, seat, free, places, out, reach, aim = self
        if aim:
            if move not in self._landings():
                raise illegal(self, move)
            seat, square = aim[0], rules.grid.squares[move[1:]]
        else:
            square = rules.grid.squares.get(move, -1)
            if square < 0 or not reach >> square & 1:
                raise illegal(self, move)
            if rules.slip and (origin := places[seat]) is not None:
                return self._replace(seat=CHANCE, aim=(seat, origin, square))
        moved = list(places)
        moved[seat] = square
        return turn_of((seat + 1) % rules.seats, rules, free ^ 1 << square, moved, out)

    def scores(self) -> list[float]:
        seats = self.rules.seats
        outlasted = [seats - 1 if self.seat == OVER else 0] * seats
        for rank, seat in enumerate(self.out):
            outlasted[seat] = rank
        return [count / (seats * (seats - 1) / 2) for count in outlasted]

    def view(self) -> View:
        def mark(square: int) -> str:
            return str(self.places.index(square)) if square in self.places else "#."[self.free >> square & 1]

        grid = self.rules.grid
        return {"board": grid.draw(mark), "positions": [None if at is None else grid.names[at] for at in self.places]}

    def probability(self, move: str) -> float:
        return self._landings()[move]

    def moves(self, seat: int) -> list[str]:
        """Where a seat could go if it were its turn."""
        return list(self._destinations(seat))

    def mobility(self, seat: int) -> int:
        return len(self._destinations(seat))

    def at(self, view: View, seat: int) -> Isolation:
        grid, seats = self.rules.grid, self.rules.seats
        places = [grid.squares.get(name) for name in view["positions"]]
        # Between two turns of one seat the others move in order, and so go out in that order.
        had_a_turn = range(seat) if places[seat] is None else [(seat + step) % seats for step in range(seats)]
        gone = tuple(other for other in had_a_turn if places[other] is None and other not in self.out)
        return turn_of(seat, self.rules, grid.find(view["board"], "."), places, self.out + gone)

    def __repr__(self) -> str:
        return f"<Isolation {'/'.join(self.view()['board'])}, seat {self.seat}>"

    def _destinations(self, seat: int) -> tuple[str, ...]:
        rules, _, free, places, out, _, _ = self
        place = places[seat]
        if place is None:
            return () if seat in out else rules.grid.named[free]
        return rules.grid.named[rules.reach(place, free)]

    def _landings(self) -> dict[str, float]:
        """Each move of chance with its probability: the target, and a free square just before or beyond it."""
        if not self.aim:
            return {}
        _, origin, target = self.aim
        grid, slip = self.rules.grid, self.rules.slip
        rows, columns = (sign(to - at) for to, at in zip(divmod(target, grid.width), divmod(origin, grid.width)))
        beside = (square for way in (1, -1) for square in islice(grid.ray(target, way * columns, way * rows), 1))
        chances = {square: slip for square in beside if self.free >> square & 1}
        chances[target] = 1 - len(chances) * slip
        return {"@" + grid.names[square]: chance for square, chance in sorted(chances.items()) if chance > 0}


def sign(number: int) -> int:
    return (number > 0) - (number < 0)


def turn_of(seat: int, rules: Rules, free: int, places: list[int | None], out: tuple[int, ...]) -> Isolation:
    """Passes the turn on until it comes to a seat that can move, and puts out each that can't."""
    while True:
        if seat not in out:
            place = places[seat]
            reach = free if place is None else rules.reach(place, free)
            if reach:
                # The class's own constructor would make a search a tenth slower.
                return tuple.__new__(Isolation, (rules, seat, free, tuple(places), out, reach, None))
            places[seat] = None
            out += (seat,)
            if len(out) == rules.seats - 1:
                return Isolation(rules, OVER, free, tuple(places), out, 0, None)
        seat = (seat + 1) % rules.seats
