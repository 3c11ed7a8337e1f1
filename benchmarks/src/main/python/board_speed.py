"""Runs one alpha-beta on the package's knights 7x7 and on the Board of a checkout of udacity/AIND-Isolation.

Usage: PYTHONPATH=python python3 benchmarks/src/main/python/board_speed.py CHECKOUT
"""

import importlib
import math
import random
import sys
import time
from typing import Any, Callable, NamedTuple

import agon

DEPTH = 7
POSITIONS = 120


class Rules(NamedTuple):
    legal: Callable[[Any], list[Any]]
    play: Callable[[Any, Any], Any]
    improved: Callable[[Any], int]
    """The moves of the side to move, less those of the other."""


def alphabeta(rules: Rules, state: Any, depth: int, alpha: float, beta: float, visited: list[int]) -> float:
    visited[0] += 1
    if depth == 0:
        return rules.improved(state)
    for move in rules.legal(state):
        alpha = max(alpha, -alphabeta(rules, rules.play(state, move), depth - 1, -beta, -alpha, visited))
        if alpha >= beta:
            break
    return alpha


def main() -> None:
    sys.path.insert(0, sys.argv[1])
    board_class = importlib.import_module("isolation").Board
    ours = Rules(
        agon.Isolation.legal,
        agon.Isolation.play,
        lambda state: -99 if state.seat == agon.OVER else state.mobility(state.seat) - state.mobility(1 - state.seat),
    )
    theirs = Rules(
        board_class.get_legal_moves,
        board_class.forecast_move,
        lambda board: (
            own - len(board.get_legal_moves(board.inactive_player)) if (own := len(board.get_legal_moves())) else -99
        ),
    )
    choices = random.Random(1)
    visited, seconds = {ours: [0], theirs: [0]}, {ours: 0.0, theirs: 0.0}
    for position in range(POSITIONS):
        state, board = agon.start("isolation:piece=knight"), board_class("first", "second")
        for _ in range(2 + position % 12):
            if state.seat != agon.OVER:
                move = choices.choice(state.legal())
                state = state.play(move)
                board.apply_move((int(move[1]) - 1, ord(move[0]) - ord("a")))
        values = []
        for rules, root in (ours, state), (theirs, board):
            started = time.process_time()
            values.append(alphabeta(rules, root, DEPTH, -math.inf, math.inf, visited[rules]))
            seconds[rules] += time.process_time() - started
        assert values[0] == values[1], f"the two boards disagree about {state}"
    speeds = [visited[rules][0] / seconds[rules] for rules in (ours, theirs)]
    print(f"Python {sys.version.split()[0]}, positions a second of CPU time")
    print(f"agon {speeds[0]:,.0f}; Board {speeds[1]:,.0f}; {speeds[0] / speeds[1]:.1f} times as many")


if __name__ == "__main__":
    main()
