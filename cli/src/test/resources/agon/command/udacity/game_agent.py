"""A player with each of the two signatures that Udacity's project has had."""

from collections.abc import Callable

from isolation import Board, Square


def first_square(square: Square) -> float:
    return -sum(square)


def last_square(square: Square) -> float:
    return sum(square)


class AlphaBetaPlayer:
    def __init__(self, score_fn: Callable[[Square], float] = first_square) -> None:
        self.score = score_fn

    def get_move(self, game: Board, time_left: Callable[[], float]) -> Square:
        print("students leave prints in")
        assert game.active_player is self and time_left() > 0
        return max(game.get_legal_moves(), key=self.score)


class CustomPlayer:
    def get_move(self, game: Board, legal_moves: list[Square], time_left: Callable[[], float]) -> Square:
        assert game.active_player is self and time_left() > 0
        return legal_moves[-1]
