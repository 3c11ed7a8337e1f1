"""The keys by which Agon's searches recognise the states of a hosted game."""

from __future__ import annotations

import unittest
from dataclasses import dataclass, field
from typing import Any

from agon.keys import Keys


class Plain:
    def __init__(self, *parts: Any) -> None:
        self.parts = parts


@dataclass(frozen=True)
class Walk:
    place: int
    steps: int = field(compare=False)


class KeysTest(unittest.TestCase):
    def test_states_that_differ_have_different_keys_even_where_their_hashes_agree(self) -> None:
        values: list[Any] = [-1, -2, 1, 1 << 61, "1", (1,), ((1,),), (1, 2), (2, 1), {1: 2}, {2: 1}, None, Plain(1)]
        values += [frozenset([(1, 3)]), frozenset([(3, 1)]), bytearray(b"a"), bytearray(b"b"), Walk(1, 0), Walk(2, 0)]
        keys = Keys(Plain())
        self.assertEqual(len({keys.of(Plain(value)) for value in values}), len(values))

    def test_equal_states_have_one_key_however_they_were_reached(self) -> None:
        roads = {"a": ["b"]}
        keys = Keys(Plain(roads))
        for one, other in [
            (frozenset([0, 8]), frozenset([8, 0])),
            ({"a": 1, "b": 2}, {"b": 2, "a": 1}),
            (Walk(1, 5), Walk(1, 7)),
            (roads, {"a": ["b"]}),
        ]:
            self.assertEqual(keys.of(Plain(one)), keys.of(Plain(other)))

    def test_a_map_may_refer_to_itself(self) -> None:
        town: list[Any] = []
        town.append(town)
        keys = Keys(Plain(town, 0))
        self.assertNotEqual(keys.of(Plain(town, 1)), keys.of(Plain(town, 2)))
