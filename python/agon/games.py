"""Turns a spec, such as isolation:size=8x8,piece=knight, into the first state of its game."""

from __future__ import annotations

import re
from typing import Callable

from agon import connect4, isolation, tictactoe
from agon.state import CHANCE, State
from agon.twenty48 import Twenty48

WIDEST = 26

# The first state of each game whose rules file has been imported, by the game's name.
HOSTED: dict[str, State] = {}


def start(spec: str) -> State:
    """The first state of a bundled or imported game. Raises ValueError for a spec that Agon would refuse."""
    if spec in HOSTED:
        return HOSTED[spec]
    name, _, argument = spec.lower().partition(":")
    if name.strip() not in GAMES:
        raise ValueError(f"the package has the rules of {', '.join(GAMES)}, but not of {name!r}")
    build, defaults = GAMES[name.strip()]
    options: dict[str, str] = {}
    try:
        for part in filter(str.strip, argument.split(",")):
            key, _, value = map(str.strip, part.partition("="))
            require(key in defaults and value != "", f"{part!r} should be KEY=VALUE, with a key of {list(defaults)}")
            require(key not in options, f"{key} is given twice")
            options[key] = value
        return build(**{**defaults, **options})
    except ValueError as mistake:
        raise ValueError(f"in {spec!r}: {mistake}") from None


def knows(spec: str) -> bool:
    """Agon sends a bundled game's spec with its options, so a bare name is that of a program, whatever it is called."""
    name, _, options = spec.partition(":")
    return name in GAMES and options != ""


def require(condition: bool, advice: str) -> None:
    if not condition:
        raise ValueError(advice)


def read_size(size: str, most_squares: int) -> tuple[int, int]:
    parts = re.fullmatch(r"(\d+)\s*[x×]\s*(\d+)", size)
    width, height = map(int, parts.groups()) if parts else (0, 0)
    require(
        width <= WIDEST and 1 <= width * height <= most_squares,
        f"size should be WIDTHxHEIGHT, with at most {WIDEST} columns and {most_squares} squares",
    )
    return width, height


def start_isolation(size: str, piece: str, players: str, blocked: str, slip: str) -> State:
    require(piece in ("queen", "knight"), "piece should be queen or knight")
    require(players in ("2", "3", "4"), "players should be 2, 3 or 4")
    require(0 <= float(slip) <= 0.5, "slip should be from 0 to 0.5")
    require(piece == "queen" or not float(slip), "only a queen can slip")
    rules = isolation.rules(*read_size(size, 128), piece, int(players), float(slip))
    free = rules.grid.everywhere
    for name in map(str.strip, blocked.split("+") if blocked else []):
        require(name in rules.grid.squares, f"{name!r} is not a square from a1 to {rules.grid.names[-1]}")
        free &= ~(1 << rules.grid.squares[name])
    return isolation.turn_of(0, rules, free, [None] * rules.seats, ())


def start_tictactoe(size: str, k: str) -> State:
    width, height = read_size(size, 400)
    require(1 <= int(k) <= max(width, height), f"no line of {k} fits on the board")
    return tictactoe.TicTacToe(tictactoe.rules(width, height, int(k)))


def start_connect4(size: str) -> State:
    width, height = read_size(size, 400)
    require(min(width, height) >= 4, "the board should be at least 4x4")
    require(width * (height + 1) <= 64, "WIDTH x (HEIGHT + 1) should be at most 64")
    return connect4.ConnectFour(tictactoe.rules(width, height, 4))


def start_2048(spawn: str) -> State:
    require(spawn in ("random", "adversary"), "spawn should be random or adversary")
    spawner = CHANCE if spawn == "random" else 1
    return Twenty48(spawner, spawner)


# Each game's builder, and its options with their defaults.
GAMES: dict[str, tuple[Callable[..., State], dict[str, str]]] = {
    "isolation": (start_isolation, {"size": "7x7", "piece": "queen", "players": "2", "blocked": "", "slip": "0"}),
    "tictactoe": (start_tictactoe, {"size": "3x3", "k": "3"}),
    "connect4": (start_connect4, {"size": "7x6"}),
    "2048": (start_2048, {"spawn": "random"}),
}
