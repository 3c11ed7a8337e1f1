"""What a position of any game can do."""

from __future__ import annotations

from typing import Any, Protocol, TypeVar

CHANCE = -1
"""The seat to move when chance decides the next move."""

OVER = -2
"""The seat to move once the match has ended."""

View = dict[str, Any]
Self = TypeVar("Self")


class State(Protocol):
    """A position, as an immutable value that can be a dictionary's key."""

    @property
    def seat(self) -> int:
        """Who moves next: a seat from 0, CHANCE or OVER."""

    def legal(self) -> list[str]:
        """A new list of the moves, named and ordered as in the protocol. It is empty once the match is over."""

    def play(self: Self, move: str) -> Self:
        """The state after a move. Raises ValueError if the move isn't legal."""

    def scores(self) -> list[float]:
        """Each seat's result once the match is over, and before then what it has earned so far."""

    def view(self) -> View:
        """The protocol's state, with its board."""

    def probability(self, move: str) -> float:
        """How likely a move of chance is."""

    def mobility(self, seat: int) -> int:
        """How many ways a seat has left, whoever is to move: its moves, or in a game of lines its open lines."""

    def at(self: Self, view: View, seat: int) -> Self:
        """The later state of the same match that has this view and this seat to move."""


def illegal(state: State, move: object) -> ValueError:
    moves = " ".join(state.legal())
    return ValueError(f"{move!r} is not legal: " + (f"choose from {moves}" if moves else "the match is over"))
