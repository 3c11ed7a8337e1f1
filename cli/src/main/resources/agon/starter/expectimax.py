"""A bot for 2048 that searches: expectimax with iterative deepening. Your part is evaluate()."""

import random
from functools import lru_cache

import agon

LOSS = -1e9  # Less than any value of evaluate().
MAX_DEPTH = 2  # Slides to look ahead. Each one more plays better, and takes some 30 times as long.
CROWDED = 2  # With no more empty cells than this, there are so few lines that the bot looks one slide further.
SPARE = 0.2  # The share of a move's time that is left unused, so that a busy machine doesn't make the bot late.


def evaluate(state: agon.Twenty48) -> float:
    """How good a board is for the slider, after a slide and before the new tile. Higher is better."""
    # ---- YOUR HEURISTIC GOES HERE. state.rows has the numbers on the tiles, with 0 for an empty cell. ----
    return -sum(map(disorder, state.rows + state.columns))


@lru_cache(maxsize=100_000)
def disorder(line: tuple[int, ...]) -> float:
    """Less for a row or column with few tiles, in order of size. The weights are first guesses."""
    sizes = [tile**0.7 for tile in line]  # The power makes a merged tile count less than the two that it came from.
    rises = sum(max(0, after - before) for before, after in zip(sizes, sizes[1:]))
    falls = sum(max(0, before - after) for before, after in zip(sizes, sizes[1:]))
    return float(rises + falls + 3 * min(rises, falls) + 1.5 * sum(sizes))


class OutOfTime(Exception):
    pass


def value(state: agon.Twenty48, depth: int, clock: agon.Clock) -> float:
    """What the slider can expect, looking `depth` slides ahead."""
    if state.seat == agon.OVER:
        return LOSS
    if depth == 0:
        return evaluate(state)
    if clock.left() < SPARE * clock.seconds:
        raise OutOfTime
    if state.seat == 0:
        return max(value(state.play(slide), depth - 1, clock) for slide in state.legal())
    if state.seat == agon.CHANCE:
        return sum(state.probability(tile) * value(state.play(tile), depth, clock) for tile in state.legal())
    return min(value(state.play(tile), depth, clock) for tile in state.legal())  # An adversary places the tile.


def choose(state: agon.Twenty48, clock: agon.Clock) -> agon.Choice:
    moves = state.legal()
    random.shuffle(moves)  # This varies the choice among equal moves. Agon seeds it for each match.
    sign = 1 if state.seat == 0 else -1  # The adversary wants the opposite of the slider.
    choice = agon.Choice(moves[0])
    for depth in range(1, MAX_DEPTH + (state.empty_cells() <= CROWDED) + 1):
        try:
            values = {move: sign * value(state.play(move), depth - 1, clock) for move in moves}
        except OutOfTime:
            break
        best = max(moves, key=lambda move: values[move])
        choice = agon.Choice(best, depth, values[best])
    return choice


if __name__ == "__main__":
    agon.run(choose)
