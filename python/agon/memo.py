"""Tables that fill themselves, which is what makes the rules fast in Python."""

from typing import Callable, TypeVar

Key = TypeVar("Key")
Value = TypeVar("Value")

# A table of this size takes a few megabytes, and holds every set of moves that a knight can have.
MOST_ENTRIES = 1 << 15


class Memo(dict[Key, Value]):
    """Remembers a function's results. Indexing it takes half as long as calling a function with lru_cache."""

    def __init__(self, function: Callable[[Key], Value]) -> None:
        self.function = function

    def __missing__(self, key: Key) -> Value:
        if len(self) >= MOST_ENTRIES:
            self.clear()
        value = self[key] = self.function(key)
        return value
