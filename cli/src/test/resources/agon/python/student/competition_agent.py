"""A competition agent, whose constructor takes no heuristic."""

from typing import Callable

from isolation import Board, Square


class CustomPlayer:
    def __init__(self, data: object = None) -> None:
        self.score: Callable[[Square], float] = lambda square: -sum(square)

    def get_move(self, game: Board, time_left: Callable[[], float]) -> Square:
        return max(game.get_legal_moves(), key=self.score)
