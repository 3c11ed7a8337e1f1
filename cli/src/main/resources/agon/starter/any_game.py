"""A bot for a game whose rules the agon package doesn't have. Your part is choose()."""

import random

import agon


def choose(state: agon.State, clock: agon.Clock) -> str:
    """Returns one of state.legal(), before clock.left() reaches 0 seconds."""
    # ---- YOUR IDEA GOES HERE. state.view() has the position. Agon seeds `random` for each match. ----
    return random.choice(state.legal())


if __name__ == "__main__":
    agon.run(choose)
