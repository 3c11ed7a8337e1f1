"""A player with each of the two signatures that Udacity's project has had."""

from typing import Callable

from isolation import Board, Square

print("students leave prints in", end="")


def custom_score(square: Square) -> float:
    return -sum(square)


class AlphaBetaPlayer:
    def __init__(self, score_fn: Callable[[Square], float]) -> None:
        self.score = score_fn

    def get_move(self, game: Board, time_left: Callable[[], float]) -> Square:
        print("students leave prints in")
        assert game.active_player is self and time_left() > 0
        return max(game.get_legal_moves(), key=self.score)


class CustomPlayer:
    def __init__(self, iterative: bool = False, method: str = "minimax") -> None:
        self.index = -1 if iterative and method == "alphabeta" else 1

    def get_move(self, game: Board, legal_moves: list[Square], time_left: Callable[[], float]) -> Square:
        assert game.active_player is self and time_left() > 0
        return legal_moves[self.index]
