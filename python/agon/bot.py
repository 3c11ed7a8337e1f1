"""Follows a match from its messages, and answers each turn by calling the user's function."""

from __future__ import annotations

import math
import random
import sys
from typing import Any, Callable, NamedTuple, NoReturn, Union

from agon import games
from agon.clock import Clock
from agon.state import State, View

Message = dict[str, Any]

PROTOCOL = 1
# Agon keeps no more than this, and a much longer text would pass the protocol's limit for a line.
LONGEST_TEXT = 2000


class Choice(NamedTuple):
    """A move, with what replays should show of the search that chose it."""

    move: str
    depth: int | None = None
    value: float | None = None
    nodes: int | None = None
    text: str | None = None

    def info(self) -> Message:
        """The protocol's info. The conversions are for NumPy's numbers, and JSON has no infinity."""
        return {
            "depth": self.depth and int(self.depth),
            "value": float(self.value) if self.value is not None and math.isfinite(self.value) else None,
            "nodes": self.nodes and int(self.nodes),
            "text": self.text and str(self.text)[:LONGEST_TEXT],
        }


class Resign(Exception):
    """Raised in place of returning a move, it gives up the match."""


class Refused(Exception):
    """A server can't be reached or won't have the bot, and trying again would not help."""


class Match(NamedTuple):
    """What the protocol's start says."""

    game: str
    seat: int
    players: list[str]
    seed: int | None
    position: str | None
    moves: list[str]
    """Every move so far, from the position or else from the game's start. The list grows before each turn."""


# The state is Any, so that a bot for one game can name that game's class.
Choose = Callable[[Any, Clock], Union[str, Choice]]
OnStart = Callable[[Match], object]


class WithoutRules:
    """A turn in a game whose rules the package doesn't have, such as a plug-in's."""

    def __init__(self, turn: Message) -> None:
        self.seat: int = turn["seat"]
        self._turn = turn

    def legal(self) -> list[str]:
        return list(self._turn["legal"])

    def view(self) -> View:
        return dict(self._turn["state"])

    def __getattr__(self, member: str) -> NoReturn:
        raise AttributeError(
            f"the package lacks the rules of {self._turn['game']}, so its states have no {member}. "
            "If the rules are a Python file, give it to agon.load_rules"
        )


class Bot:
    def __init__(self, choose: Choose, on_start: OnStart | None) -> None:
        self._choose = choose
        self._on_start = on_start
        self._matches: dict[int, Match] = {}
        self._states: dict[int, State] = {}

    def hear(self, message: Message) -> Message | None:
        """The reply to a message, if it needs one."""
        kind = message.get("type")
        if kind == "start":
            self._start(message)
        elif kind == "turn":
            return self._answer(message)
        elif kind == "error":
            print(f"Agon says: {message.get('message')} ({message.get('code')})", file=sys.stderr)
        if is_last_of_match(message):
            self._matches.pop(message["match"], None)
            self._states.pop(message["match"], None)
        return None

    def _start(self, start: Message) -> None:
        match = Match(
            start["game"], start["seat"], start["players"], start.get("seed"), start.get("position"), start["moves"]
        )
        self._matches[start["match"]] = match
        if match.game in games.HOSTED:
            self._states[start["match"]] = after(games.HOSTED[match.game], match.moves)
        if match.seed is not None:
            random.seed(match.seed)
        if self._on_start:
            self._on_start(match)

    def _answer(self, turn: Message) -> Message:
        increment = turn.get("incrementMs")
        clock = Clock(turn["timeMs"] / 1000, None if increment is None else increment / 1000)
        if turn["match"] in self._matches:
            self._matches[turn["match"]].moves.extend(turn.get("last", []))
        try:
            chosen = self._choose(self._state(turn), clock)
        except Resign as reason:
            print("The bot resigns.", reason, file=sys.stderr)
            return {"type": "resign", "id": turn["id"]}
        # Whatever was returned is sent as text, so that the referee names it if it isn't a move.
        if isinstance(chosen, Choice):
            info = {key: value for key, value in chosen.info().items() if value is not None}
            return {"type": "move", "id": turn["id"], "move": str(chosen.move), "info": info}
        return {"type": "move", "id": turn["id"], "move": str(chosen)}

    def _state(self, turn: Message) -> State | WithoutRules:
        if turn["game"] in games.HOSTED:
            state = self._states[turn["match"]] = after(self._states[turn["match"]], turn.get("last", []))
            if state.seat != turn["seat"] or set(state.legal()) != set(turn["legal"]):
                raise ValueError(f"this copy of the rules of {turn['game']} differs from Agon's: get the current one")
            return state
        if not games.knows(turn["game"]):
            return WithoutRules(turn)
        # The view, unlike the moves, also shows a drawn start and a seat that has forfeited.
        earlier = self._states.get(turn["match"]) or games.start(turn["game"])
        state = self._states[turn["match"]] = earlier.at(turn["state"], turn["seat"])
        return state


def after(state: State, moves: list[str]) -> State:
    for move in moves:
        state = state.play(move)
    return state


def is_last_of_match(message: Message) -> bool:
    return message.get("type") == "end" or message.get("code") == "match_abandoned"
