"""Enters an unmodified player of Udacity's AIND-Isolation project, as exec:python3 udacity.py FOLDER."""

import argparse
import importlib
import inspect
import json
import os
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Protocol, TextIO

Square = tuple[int, int]

# With a clock instead of a time for each move, this share of what is left goes to one move.
CLOCK_SHARE = 1 / 12


class Board(Protocol):
    """The part of the project's isolation.Board that is used here."""

    def apply_move(self, move: Square) -> None: ...

    def get_legal_moves(self) -> list[Square]: ...


class Player(Protocol):
    get_move: Callable[..., Square | None]


def find(modules: list[str], names: list[str]) -> Callable[..., Player]:
    """The first of these names that one of the project's modules has."""
    for module in modules:
        if Path(f"{module}.py").exists():
            for name in names:
                found: Callable[..., Player] | None = getattr(importlib.import_module(module), name, None)
                if found:
                    return found
    sys.exit(f"there is no {' or '.join(names)} in {'.py or '.join(modules)}.py in {Path.cwd()}")


def load_player() -> Player:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", default=".", type=Path, help="where game_agent.py is")
    parser.add_argument("--board", type=Path, help="the checkout that has the isolation package, if FOLDER doesn't")
    parser.add_argument("--module", default="game_agent", help="such as competition_agent")
    parser.add_argument("--player", help="a class (default: AlphaBetaPlayer, or else CustomPlayer)")
    parser.add_argument("--score", help="a function such as custom_score_2 or improved_score (default: the player's)")
    options = parser.parse_args()
    sys.path[:0] = [str(folder.resolve()) for folder in (options.folder, options.board) if folder]
    os.chdir(options.folder)
    importlib.import_module("isolation")
    modules = [options.module, "sample_players"]
    player = find(modules, [options.player] if options.player else ["AlphaBetaPlayer", "CustomPlayer"])
    return player(score_fn=find(modules, [options.score])) if options.score else player()


def board_size(game: str) -> tuple[int, int]:
    """The width and height, if the game is one that the project's board can hold."""
    name, _, rest = game.partition(":")
    options = dict(option.split("=", 1) for option in rest.split(","))
    if name != "isolation" or options["piece"] != "knight" or options["players"] != "2" or "blocked" in options:
        sys.exit(f"Udacity's board has two knights and no blocked squares: use isolation:piece=knight, not {game}")
    width, height = options["size"].split("x")
    return int(width), int(height)


def choose(player: Player, game: str, seat: int, moves: list[str], millis: float) -> str | None:
    deadline = time.monotonic() + millis / 1000
    width, height = board_size(game)
    players = (player, object()) if seat == 0 else (object(), player)
    board: Board = importlib.import_module("isolation").Board(*players, width=width, height=height)
    for move in moves:
        board.apply_move((int(move[1:]) - 1, ord(move[0]) - ord("a")))

    def time_left() -> float:
        return 1000 * (deadline - time.monotonic())

    # The project's first version also passed the legal moves.
    parameters = inspect.signature(player.get_move).parameters.values()
    if sum(parameter.default is parameter.empty for parameter in parameters) == len(["game", "legal", "time"]):
        square = player.get_move(board, board.get_legal_moves(), time_left)
    else:
        square = player.get_move(board, time_left)
    return f"{chr(ord('a') + square[1])}{square[0] + 1}" if square and min(square) >= 0 else None


def send(sink: TextIO, **message: object) -> None:
    print(json.dumps(message), file=sink, flush=True)


def main() -> None:
    # Whatever the player prints must not get among the messages.
    sink, sys.stdout = sys.stdout, sys.stderr
    player = load_player()
    send(sink, type="hello", protocol=1)
    moves: list[str] = []
    for message in map(json.loads, sys.stdin):
        if message["type"] == "start":
            if "position" in message:
                sys.exit("Udacity's board can't start from a position")
            moves = message["moves"]
        elif message["type"] == "turn":
            moves += message["last"]
            millis = message["timeMs"]
            if "incrementMs" in message:
                millis = min(millis / 2, millis * CLOCK_SHARE + message["incrementMs"])
            move = choose(player, message["game"], message["seat"], moves, millis)
            if move:
                send(sink, type="move", id=message["id"], move=move)
            else:
                send(sink, type="resign", id=message["id"])


if __name__ == "__main__":
    main()
