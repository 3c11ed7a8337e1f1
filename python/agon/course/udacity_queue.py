"""Udacity's later project: my_custom_player.py, whose get_action puts ever better moves on a queue."""

from __future__ import annotations

import copy
import ctypes
import multiprocessing
import os
import pickle
import random
import sys
import threading
from argparse import Namespace
from multiprocessing.connection import Connection
from queue import Queue
from typing import Any, Callable

import agon
from agon.course.files import find, load
from agon.course.udacity_board import require_two_knights

WIDTH, HEIGHT = 11, 9
# The course numbers its cells from the bottom right, and each row has two more that are off the board.
CELLS = {
    f"{chr(ord('a') + column)}{row + 1}": (HEIGHT - 1 - row) * (WIDTH + 2) + WIDTH - 1 - column
    for row in range(HEIGHT)
    for column in range(WIDTH)
}
# The time that is kept back for stopping the search and sending its move.
SECONDS_TO_REPLY = 0.01 if hasattr(os, "fork") else 0.03


class ActionQueue(Queue[Any]):
    """Sends each action to the adapter, together with the context that the player wants for its next turn."""

    def __init__(self, player: Any, pipe: Connection) -> None:
        super().__init__()
        self.player = player
        self.pipe = pipe

    def _put(self, item: Any) -> None:
        self.queue.clear()
        self.queue.append(item)
        self.pipe.send((item, getattr(self.player, "context", None)))


class QueuePlayer:
    """As in the course, each match has a new player, and each turn a forked process, so only its context lasts."""

    def __init__(self, options: Namespace) -> None:
        self.course = load("isolation")
        self.player_class = find([options.module, "sample_players"], [options.player or "CustomPlayer"])
        if sys.platform == "win32":
            # Otherwise each wait for the searching thread to give way would take 16 ms.
            ctypes.windll.winmm.timeBeginPeriod(1)
            sys.setswitchinterval(0.001)

    def start(self, match: agon.Match) -> None:
        if f"size={WIDTH}x{HEIGHT}," not in match.game:
            sys.exit(f"this project plays only isolation:size={WIDTH}x{HEIGHT},piece=knight, not {match.game}")
        require_two_knights(match)
        self.match = match
        self.player = self.player_class(player_id=match.seat)

    def choose(self, state: agon.Isolation, clock: agon.Clock) -> str:
        position = self.course.Isolation()
        for move in self.match.moves:
            position = position.result(action_for(position, move))
        if position.terminal_test():
            # The course stops a move early when the opponent is stuck, and its players expect no such turn.
            return min(state.legal(), key=lambda move: state.play(move).mobility(1 - state.seat))
        action = self._last_action(position, clock)
        moves = (move for move in state.legal() if action_for(position, move) == action)
        return next(moves, f"action {action}")

    def _last_action(self, position: Any, clock: agon.Clock) -> Any:
        receiver, sender = multiprocessing.Pipe(duplex=False)
        stop = (self._fork if hasattr(os, "fork") else self._start_thread)(position, sender)
        latest = None
        try:
            # Until there is a first action there is nothing to play, and Agon's clock decides if it comes too late.
            while latest is None or ((left := clock.left() - SECONDS_TO_REPLY) > 0 and receiver.poll(left)):
                latest = receiver.recv_bytes()
        except (EOFError, BrokenPipeError):
            pass  # The search has finished.
        finally:
            stop()
            receiver.close()
        if latest is None:
            raise agon.Resign("get_action put nothing on its queue")
        action, self.player.context = pickle.loads(latest)
        return action

    def _fork(self, position: Any, pipe: Connection) -> Callable[[], object]:
        """Starts the search, and returns what stops it."""
        arguments = (self.player, position, pipe, random.getrandbits(64))
        process = multiprocessing.get_context("fork").Process(target=search, args=arguments)
        process.start()
        pipe.close()
        return process.kill

    def _start_thread(self, position: Any, pipe: Connection) -> Callable[[], object]:
        """Windows can't fork, and a new process would take the whole turn to start. So a thread gets a copy."""
        arguments = (copy.deepcopy(self.player), position, pipe, random.getrandbits(64))
        thread = threading.Thread(target=search, args=arguments, daemon=True)
        thread.start()

        def stop() -> None:
            if thread.ident and thread.is_alive():
                ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread.ident), ctypes.py_object(SystemExit))
                thread.join(SECONDS_TO_REPLY / 2)

        return stop


def search(player: Any, position: Any, pipe: Connection, seed: int) -> None:
    random.seed(seed)  # Forking has replaced the match's seed.
    player.queue = ActionQueue(player, pipe)
    with pipe:
        player.get_action(position)


def action_for(position: Any, move: str) -> int:
    """The course's action is a cell for a placement, and after that the step from one cell to the next."""
    return CELLS[move] - int(position.locs[position.player()] or 0)
