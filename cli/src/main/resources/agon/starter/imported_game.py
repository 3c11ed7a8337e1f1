"""A bot that searches with the rules in the file beside it. Your part is choose()."""

import random
from itertools import cycle

import agon

agon.load_rules("RULES")

# The share of a move's time that is left unused, so that a busy machine doesn't make the bot late.
RESERVE = 0.3
LONGEST_PLAYOUT = 200
MOST_PLAYOUTS = 100


def choose(state: agon.State, clock: agon.Clock) -> str:
    """Plays each move in turn, finishes the match at random, and returns the move with the best mean score."""
    # ---- YOUR IDEA GOES HERE. state.play(move) is the next state, and state.view() has the position. ----
    moves = list(state.legal())
    random.shuffle(moves)  # Always taking the first of equal moves could go round in circles.
    results: dict[str, list[float]] = {move: [] for move in moves}
    reserve = RESERVE * clock.left()
    for move in cycle(moves):
        later = state.play(move)
        for _ in range(LONGEST_PLAYOUT):
            if later.seat == agon.OVER or not later.legal() or clock.left() < reserve:
                break
            later = later.play(random.choice(later.legal()))
        if clock.left() < reserve or len(results[move]) == MOST_PLAYOUTS:
            break
        results[move].append(later.scores()[state.seat])
    means = {move: sum(scores) / len(scores) for move, scores in results.items() if scores}
    return max(means, key=means.__getitem__, default=moves[0])


if __name__ == "__main__":
    agon.run(choose)
