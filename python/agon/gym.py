"""A Gymnasium environment over the package's rules. This is the only module that needs Gymnasium."""

from __future__ import annotations

from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from agon import twenty48
from agon.bot import Choice, Choose
from agon.clock import Clock
from agon.connect4 import ConnectFour
from agon.games import start
from agon.isolation import Isolation
from agon.opponent import AgonAgent
from agon.state import CHANCE, OVER, State
from agon.tictactoe import TicTacToe
from agon.twenty48 import Twenty48

Array = NDArray[np.int8]
Info = dict[str, Any]

LARGEST_RANK = 17  # The largest tile of 2048 is 2 to this power.


class AgonEnv(gymnasium.Env[Array, np.int64]):
    """One seat of a game. The opponent plays every other seat, and chance is drawn from the environment's seed.

    The opponent is any agent's spec, or a function like the one that agon.run takes. The seat is drawn for each
    episode unless it is given. A reward is the change in the seat's score, so an episode's rewards add up to it.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 4}

    def __init__(
        self,
        game: str = "isolation",
        opponent: str | Choose = "random",
        seat: int | None = None,
        move_time: float | None = None,
        render_mode: str | None = None,
    ) -> None:
        self.game = game
        self.render_mode = render_mode
        self.state = self._first = start(game)
        # The roles of 2048 differ, so the learner is the slider unless it asks otherwise.
        self._wanted_seat = 0 if seat is None and isinstance(self.state, Twenty48) else seat
        self.seat = self._wanted_seat or 0
        self._seats = len(self.state.scores())
        if not 0 <= self.seat < self._seats:
            raise ValueError(f"{game} has seats 0 to {self._seats - 1}, not {seat}")
        self.moves = every_move(self.state, self.seat)
        """The move that each action stands for."""
        self._history: list[str] = []
        self._earned = 0.0
        self._move_time = move_time
        is_spec = isinstance(opponent, str) and opponent != "random"
        self._opponent = AgonAgent(str(opponent), game, move_time) if is_spec else opponent
        self.action_space = gymnasium.spaces.Discrete(len(self.moves))
        highest = LARGEST_RANK if isinstance(self.state, Twenty48) else 1
        self.observation_space = gymnasium.spaces.Box(0, highest, observe(self.state, self.seat).shape, np.int8)

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Array, Info]:
        super().reset(seed=seed)
        if self._wanted_seat is None:
            self.seat = int(self.np_random.integers(self._seats))
        self.state, self._history, self._earned = self._first, [], 0.0
        self._play_others()
        return observe(self.state, self.seat), self._info()

    def step(self, action: np.int64 | int) -> tuple[Array, float, bool, bool, Info]:
        """An action that the mask rules out is a forfeit, as in a tournament: the episode ends, and nothing is won."""
        is_legal = 0 <= action < len(self.moves) and bool(self.action_masks()[action])
        if is_legal:
            self._play(self.moves[action])
            self._play_others()
        # An adversary would gain by stopping the slider's points, so random moves finish for it.
        while not is_legal and isinstance(self.state, Twenty48) and self.state.seat == self.seat == 1:
            self._play(self._random_move())
            self._play_others()
        score = float(self.state.scores()[self.seat])
        reward, self._earned = score - self._earned, score
        is_over = not is_legal or self.state.seat != self.seat
        return observe(self.state, self.seat), reward, is_over, False, {**self._info(), "illegal": not is_legal}

    def action_masks(self) -> Array:
        """1 for each legal action. The name is the one that libraries of masked policies call."""
        legal = set(self.state.legal()) if self.state.seat == self.seat else set()
        return np.array([move in legal for move in self.moves], np.int8)

    def render(self) -> Any:
        if self.render_mode != "ansi":
            return None
        rows = self.state.view()["board"]
        return "\n".join(row if isinstance(row, str) else "".join(f"{tile:7}" for tile in row) for row in rows)

    def close(self) -> None:
        if isinstance(self._opponent, AgonAgent):
            self._opponent.close()

    def _info(self) -> Info:
        return {"action_mask": self.action_masks(), "seat": self.seat}

    def _play(self, move: str) -> None:
        self.state = self.state.play(move)
        self._history.append(move)

    def _play_others(self) -> None:
        while self.state.seat not in (self.seat, OVER):
            self._play(self._others_move())

    def _random_move(self) -> str:
        legal = self.state.legal()
        return legal[self.np_random.integers(len(legal))]

    def _others_move(self) -> str:
        legal = self.state.legal()
        if self.state.seat == CHANCE:
            return legal[self.np_random.choice(len(legal), p=[self.state.probability(move) for move in legal])]
        if isinstance(self._opponent, str):
            return self._random_move()
        if isinstance(self._opponent, AgonAgent):
            return self._opponent.move(self._history, int(self.np_random.integers(1 << 53)))
        chosen = self._opponent(self.state, Clock(self._move_time or 0.1))
        return chosen.move if isinstance(chosen, Choice) else chosen


def every_move(state: State, seat: int) -> list[str]:
    if isinstance(state, ConnectFour):
        return state.legal()
    if isinstance(state, (Isolation, TicTacToe)):
        return list(state.rules.grid.names)
    return list(twenty48.SLIDES if seat == 0 else twenty48.SPAWNS)


def observe(state: State, seat: int) -> Array:
    """2048's tiles as powers of 2. Otherwise a plane of free squares, then one for each seat from the learner's on."""
    if isinstance(state, Twenty48):
        return np.array([[max(tile.bit_length() - 1, 0) for tile in row] for row in state.rows], np.int8)
    marks = "XO" if isinstance(state, TicTacToe) else "0123"[: len(state.scores())]
    cells = np.array([list(row) for row in state.view()["board"]])
    return np.array([cells == mark for mark in "." + marks[seat:] + marks[:seat]], np.int8)


gymnasium.register("Agon-v0", "agon.gym:AgonEnv")
