"""Answers Agon's questions about the states of a game, as agon.host does."""

from __future__ import annotations

import faulthandler
import json
import random
import signal
import time
import traceback
from typing import Any

from agon.bot import PROTOCOL, Message
from agon.client import take_pipes
from agon.keys import Keys
from agon.state import CHANCE, OVER

# A playout of very slow rules is cut short at this share of the timeout, so that they are not taken to hang.
PLAYOUT_SHARE = 0.3


class Mistake(Exception):
    """A mistake in the rules that needs no traceback."""


class Rules:
    """The states that Agon has had stored, by their slots. Agon reuses the slots, so they stay few."""

    def __init__(self, start: Any, seats: int, scoring: str, timeout: float) -> None:
        self._slots = {0: start}
        self._scoring = scoring
        self._timeout = timeout
        self._keys = Keys(start)
        self._seats = seats
        self._random = random.Random()
        self._playout: list[str] = []
        self._decode = json.JSONDecoder().raw_decode
        self._encode = json.JSONEncoder(separators=(",", ":"), check_circular=False, default=plain).encode

    def serve(self, hello: Message) -> None:
        """Introduces the game with these fields besides its own, and answers until stdin closes."""
        source, sink = take_pipes()
        if hasattr(faulthandler, "register"):
            # Agon ends rules that hang with this signal, and its message then shows the line that they were on.
            faulthandler.register(signal.SIGTERM, all_threads=False, chain=True)
        hello = {"type": "rules", "protocol": PROTOCOL, "seats": self._seats, "scoring": self._scoring, **hello}
        hello |= {"timeoutMs": round(1000 * self._timeout), "playouts": True}
        # The empty line ends anything that an earlier print has left unfinished.
        print("\n" + json.dumps(hello), file=sink, flush=True)
        requests, answers = source.buffer, sink.buffer
        for line in requests:
            answers.write((self._answer(line.decode()) + "\n").encode())
            answers.flush()

    def _answer(self, line: str) -> str:
        request, _ = self._decode(line)
        self._playout = []
        try:
            state = self._slots[request["from"]]
            for move in request["moves"]:
                state = state.play(move)
                if state is None:
                    raise Mistake("play() returned None. Return a new state, and leave the old one as it is")
            self._slots[request["to"]] = state
            if "playout" in request:
                return self._encode(self._play_out(state, **request["playout"]))
            return self._encode(self._describe(state, request))
        except Exception as error:
            return json.dumps({"error": explain(error), "moves": list(map(str, self._playout))})

    def _describe(self, state: Any, request: Message) -> Message:
        seat = state.seat
        if callable(seat):
            raise Mistake("seat should be a field or a @property, and not a method")
        legal = [] if seat == OVER else list(state.legal())
        reply: Message = {"seat": seat, "legal": legal}
        if seat == OVER or self._scoring == "points":
            reply["scores"] = state.scores()
        elif not legal and self._scoring == "puzzle":
            reply |= {"seat": OVER, "scores": [0]}
        if seat == CHANCE:
            reply["probabilities"] = probabilities(state, legal)
        elif self._scoring == "puzzle" and hasattr(state, "cost"):
            reply["costs"] = [state.cost(move) for move in legal]
        if "view" in request:
            reply["view"] = state.view()
        if "features" in request and legal and hasattr(state, "features"):
            reply["features"] = [state.features(each) for each in range(self._seats)]
        if "key" in request:
            reply["key"] = self._keys.of(state)
        return reply

    def _play_out(self, first: Any, seed: int, least: int, most: int) -> Message:
        self._random.seed(seed)
        draw, now = self._random.random, time.perf_counter
        deadline = now() + PLAYOUT_SHARE * self._timeout
        results: list[list[float]] = []
        plies = 0
        while not results or (plies < least and now() < deadline):
            state = first
            moves = self._playout = []
            for _ in range(most):
                seat = state.seat
                legal = [] if seat == OVER else list(state.legal())
                if not legal or now() > deadline:
                    break
                if seat == CHANCE:
                    move = self._random.choices(legal, probabilities(state, legal))[0]
                else:
                    move = legal[int(draw() * len(legal))]
                moves.append(move)
                state = state.play(move)
            plies += len(moves) or 1
            if state.seat == OVER or self._scoring == "points":
                results.append(state.scores())
            elif not legal and self._scoring != "puzzle":
                raise Mistake("there is no legal move, but the seat is not OVER. End the match, or offer a pass")
            else:
                results.append([0] * self._seats)
        return {"scores": [sum(scores) / len(results) for scores in zip(*results)], "plies": plies}


def probabilities(state: Any, legal: list[str]) -> list[float]:
    """Without a probability(), chance's moves are equally likely."""
    return [state.probability(move) if hasattr(state, "probability") else 1 / len(legal) for move in legal]


def plain(value: Any) -> Any:
    """Turns NumPy's arrays and numbers, and fractions, into what JSON has."""
    if hasattr(value, "tolist"):
        return value.tolist()
    if hasattr(value, "__float__"):
        return float(value)
    raise Mistake(f"{value!r:.80} can't be sent. Use dictionaries, lists, tuples, strings, numbers and None")


def explain(error: Exception) -> str:
    """The traceback, without the lines of this file, which would only hide the author's own."""
    if isinstance(error, Mistake):
        return str(error)
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename != __file__]
    return f"{type(error).__name__}: {error}\n" + "".join(traceback.format_list(frames[-10:]))
