"""Holds the package's rules to the Java rules, whose answers are in the file that AGON_REFERENCE names."""

import copy
import json
import os
import pickle
import unittest
from pathlib import Path
from typing import Any

import agon


def reference(key: str) -> list[Any]:
    cases = json.loads(Path(os.environ["AGON_REFERENCE"]).read_text())[key]
    assert cases
    return list(cases)


def perft(state: agon.State, depth: int) -> int:
    return len(state.legal()) if depth == 1 else sum(perft(state.play(move), depth - 1) for move in state.legal())


class RulesTest(unittest.TestCase):
    def test_perft_agrees(self) -> None:
        for case in reference("perft"):
            state = agon.start(case["game"])
            for move in case["moves"]:
                state = state.play(move)
            self.assertEqual(perft(state, case["depth"]), case["nodes"], case)

    def test_random_matches_agree_at_every_ply(self) -> None:
        for match in reference("matches"):
            first = match["plies"][0]
            state = agon.start(match["game"])
            state = state.at(first["view"], first["seat"]) if match["drawn"] else state
            last_turns: dict[int, agon.State] = {}
            for ply in match["plies"]:
                where = (match["game"], state)
                self.assertEqual([state.seat, state.legal()], [ply["seat"], ply["legal"]], where)
                self.assertEqual([state.view(), state.scores()], [ply["view"], ply["scores"]], where)
                for move, chance in zip(ply["legal"], ply["chances"]):
                    self.assertAlmostEqual(state.probability(move), chance, 12, where)
                if state.seat >= 0:
                    # This is how a bot gets its state: from the view, and what it knew on its last turn.
                    told = last_turns.get(state.seat, agon.start(match["game"])).at(ply["view"], state.seat)
                    self.assertEqual((told, hash(told)), (state, hash(state)))
                    last_turns[state.seat] = told
                if state.seat >= 0 and not isinstance(state, agon.TicTacToe):
                    self.assertEqual(state.mobility(state.seat), len(ply["legal"]), where)
                for wrong in {"", "z99", "a", "h", "ab", "a1", "@a1", "up", "2@a1"} - set(ply["legal"]):
                    self.assertRaisesRegex(ValueError, "is not legal", state.play, wrong)
                state = state.play(ply["move"]) if ply["legal"] else state

    def test_what_java_refuses_is_refused(self) -> None:
        for spec in reference("refused"):
            with self.assertRaises(ValueError, msg=spec):
                agon.start(spec)

    def test_a_state_is_an_immutable_value(self) -> None:
        for spec in "isolation", "tictactoe", "connect4", "2048":
            first = agon.start(spec)
            state = first.play(first.legal()[0])
            state.legal().clear()
            state.view()["board"].clear()
            same = agon.start(spec).play(first.legal()[0])
            self.assertEqual(len({first, state, same, copy.deepcopy(state), pickle.loads(pickle.dumps(state))}), 2)
            self.assertTrue(state.legal() and state.view()["board"])
            self.assertRaises(AttributeError, setattr, state, "seat", 0)

    def test_mobility_in_tictactoe_is_the_open_lines(self) -> None:
        state = agon.start("tictactoe").play("b2").play("a1")
        self.assertEqual([state.mobility(0), state.mobility(1)], [5, 4])

    def test_a_clock_for_the_whole_match_is_shared_out(self) -> None:
        self.assertEqual([agon.Clock(2).seconds, agon.Clock(24, 1).seconds, agon.Clock(1, 5).seconds], [2, 3, 0.5])
