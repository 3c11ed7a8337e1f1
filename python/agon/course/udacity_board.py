"""Udacity's AIND-Isolation: game_agent.py or competition_agent.py, with get_move on a Board."""

from __future__ import annotations

import inspect
import sys
from argparse import Namespace
from typing import Any

import agon
from agon.course.files import find, load


class BoardPlayer:
    """As in the course's tournament, one player object plays every match."""

    def __init__(self, options: Namespace) -> None:
        self.board_class = load("isolation").Board
        modules = [options.module, "game_agent", "sample_players"]
        player_class = find(modules, [options.player] if options.player else ["AlphaBetaPlayer", "CustomPlayer"])
        # The course's tournament passes these, where the first version's own default would be minimax.
        wanted: dict[str, Any] = {"method": options.method, "iterative": True}
        own_score = getattr(sys.modules[player_class.__module__], "custom_score", None)
        if score := find(modules, [options.score]) if options.score else own_score:
            wanted["score_fn"] = score
        accepted = keywords(player_class)
        self.player = player_class(**{name: value for name, value in wanted.items() if name in accepted})
        if options.score and "score_fn" not in accepted:
            # A competition agent takes no heuristic, and keeps its own in this attribute.
            if not hasattr(self.player, "score"):
                sys.exit(f"{player_class.__name__} has neither score_fn nor score, so --score can't reach it")
            self.player.score = score
        parameters = inspect.signature(self.player.get_move).parameters.values()
        # The project's first version also passed the legal moves.
        self.takes_moves = sum(parameter.default is parameter.empty for parameter in parameters) == 3

    def start(self, match: agon.Match) -> None:
        require_two_knights(match)
        self.match = match

    def choose(self, state: agon.Isolation, clock: agon.Clock) -> str:
        grid = state.rules.grid
        players = (self.player, object()) if state.seat == 0 else (object(), self.player)
        board = self.board_class(*players, width=grid.width, height=grid.height)
        for move in self.match.moves:
            board.apply_move(divmod(grid.squares[move], grid.width))
        moves = [board.get_legal_moves()] if self.takes_moves else []
        square = self.player.get_move(board, *moves, lambda: 1000 * clock.left())
        if not square or min(square) < 0:
            raise agon.Resign(f"get_move returned {square}")
        return f"{chr(ord('a') + square[1])}{square[0] + 1}"


def keywords(player_class: type) -> set[str]:
    """What a constructor takes, including what it passes on to a base class."""
    names: set[str] = set()
    for base in player_class.__mro__:
        if constructor := vars(base).get("__init__"):
            parameters = inspect.signature(constructor).parameters
            names.update(parameters)
            if not any(parameter.kind is parameter.VAR_KEYWORD for parameter in parameters.values()):
                break
    return names


def require_two_knights(match: agon.Match) -> None:
    name, _, options = match.game.partition(":")
    if name != "isolation" or not {"piece=knight", "players=2"} <= set(options.split(",")) or "blocked" in options:
        sys.exit(
            f"Udacity's board has two knights and no blocked squares: use isolation:piece=knight, not {match.game}"
        )
    if match.position:
        sys.exit("Udacity's board can't start from a position")
