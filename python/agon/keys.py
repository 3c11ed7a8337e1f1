"""Gives each state a number by which searches recognise it, in any process."""

from __future__ import annotations

import dataclasses
import pickle
from contextlib import suppress
from enum import Enum
from typing import Any

ATOMS = frozenset([int, float, bool, str, bytes, type(None)])

# For each object's id, the object, which keeps the id from being reused, and its digest.
Digests = dict[int, tuple[Any, int]]


class Keys:
    """Hashes what a state holds.

    Python's own hash() won't do: -1 and -2 share one, so do bitboards that differ in bit 0 and bit 61, and a plain
    class is hashed by its address. Only the hash of a string is sound, and Agon fixes its seed.
    """

    def __init__(self, start: Any) -> None:
        # Whatever the start holds, such as a map, is hashed only once, however many states share it.
        self._shared: Digests = {}
        with suppress(RecursionError):
            self._digest(start, self._shared)

    def of(self, state: Any) -> int:
        if has_own_hash(state):
            # Its author has said what counts, but a hash need not tell all states apart.
            return hash(repr((hash(state), state.seat, state.view())))
        return self._digest(state, {})

    def _digest(self, value: Any, seen: Digests) -> int:
        known = self._shared.get(id(value)) or seen.get(id(value))
        if known:
            return known[1]
        seen[id(value)] = value, 0  # This ends the recursion if the value contains itself.
        seen[id(value)] = _, digest = value, hash(self._text(value, seen))
        return digest

    def _text(self, value: Any, seen: Digests) -> str:
        if isinstance(value, (tuple, list)):
            return repr([part if type(part) in ATOMS else (self._digest(part, seen),) for part in value])
        if isinstance(value, (set, frozenset, dict)):
            parts = value.items() if isinstance(value, dict) else value
            return repr(sorted(repr(part) if type(part) in ATOMS else self._text(part, seen) for part in parts))
        if isinstance(value, (Enum, type, *ATOMS)):
            return repr(value)
        if callable(value) and hasattr(value, "__qualname__"):
            return str(value.__qualname__)
        if dataclasses.is_dataclass(value):
            fields = [getattr(value, field.name) for field in dataclasses.fields(value) if field.compare]
            return type(value).__name__ + self._text(fields, seen)
        if hasattr(value, "__dict__"):
            return type(value).__name__ + self._text(list(vars(value).values()), seen)
        try:
            return repr(pickle.dumps(value))
        except (pickle.PicklingError, TypeError, AttributeError):
            return type(value).__name__


def has_own_hash(state: Any) -> bool:
    """Whether the class's author wrote its __hash__. The code that dataclasses generate has no file."""
    code = getattr(type(state).__hash__, "__code__", None)
    return code is not None and not code.co_filename.startswith("<")
