"""A bot that searches: alpha-beta with iterative deepening. Your part is evaluate()."""

import math
import random

import agon

WIN = 1_000_000  # More than any value of evaluate().
MAX_DEPTH = 100  # With a depth that is always reached in time, such as 3, --seed repeats a run exactly.
SPARE = 0.2  # The share of a move's time that is left unused, so that a busy machine doesn't make the bot late.


def evaluate(state: agon.State, me: int, rivals: list[int]) -> float:
    """How good an unfinished position is for seat `me`. Higher is better."""
    # ---- YOUR HEURISTIC GOES HERE. state.view()["board"] has the rows of the board. ----
    return state.mobility(me) - sum(map(state.mobility, rivals))


class OutOfTime(Exception):
    pass


class Search:
    def __init__(self, root: agon.State, clock: agon.Clock) -> None:
        self.me = root.seat
        self.rivals = [seat for seat in range(len(root.scores())) if seat != self.me]
        self.clock = clock
        self.nodes = 0
        self.guessed = False  # Whether any line was evaluated before its end.

    def value(self, state: agon.State, depth: int, alpha: float, beta: float) -> float:
        """The value for me, looking `depth` moves ahead. I can get alpha elsewhere, and my rivals beta."""
        self.nodes += 1
        if self.clock.left() < SPARE * self.clock.seconds:
            raise OutOfTime
        if state.seat == agon.OVER:
            return WIN * (2 * state.scores()[self.me] - 1)
        if state.seat == agon.CHANCE:
            return sum(
                state.probability(move) * self.value(state.play(move), depth, -math.inf, math.inf)
                for move in state.legal()
            )
        if depth == 0:
            self.guessed = True
            return evaluate(state, self.me, self.rivals)
        for move in state.legal():
            value = self.value(state.play(move), depth - 1, alpha, beta)
            if state.seat == self.me:
                alpha = max(alpha, value)
            else:
                beta = min(beta, value)
            if alpha >= beta:
                break  # A cut-off: the side before this one would never allow this position.
        return alpha if state.seat == self.me else beta

    def best(self, root: agon.State, moves: list[str], depth: int) -> tuple[str, float]:
        self.guessed = False
        best, alpha = moves[0], -math.inf
        for move in moves:
            value = self.value(root.play(move), depth - 1, alpha, math.inf)
            if value > alpha:
                best, alpha = move, value
        return best, alpha


def choose(state: agon.State, clock: agon.Clock) -> agon.Choice:
    moves = state.legal()
    random.shuffle(moves)  # This varies the choice among equal moves. Agon seeds it for each match.
    search = Search(state, clock)
    choice = agon.Choice(moves[0])
    for depth in range(1, MAX_DEPTH + 1):
        try:
            move, value = search.best(state, moves, depth)
        except OutOfTime:
            break
        # If every move loses, the search names the first one, which is the one that held out longest.
        choice = agon.Choice(move, depth, value, search.nodes)
        if abs(value) == WIN or not search.guessed or len(moves) == 1:
            break
        moves.remove(move)
        moves.insert(0, move)  # Trying the best move first brings the most cut-offs.
    print(choice)  # What a bot prints is kept for `agon logs`.
    return choice


if __name__ == "__main__":
    agon.run(choose)
