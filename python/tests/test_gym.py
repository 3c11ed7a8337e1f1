"""The Gymnasium environment. AGON_COMMAND runs Agon for its opponents."""

import unittest
import warnings

import gymnasium
from gymnasium.utils.env_checker import check_env

import agon
from agon.gym import AgonEnv


def episode(env: AgonEnv, seed: int) -> tuple[list[object], float]:
    """Plays the first legal action throughout, and returns what was seen and the sum of the rewards."""
    observation, info = env.reset(seed=seed)
    seen: list[object] = []
    total, is_over = 0.0, False
    while not is_over:
        assert observation in env.observation_space
        assert [move for move, allowed in zip(env.moves, info["action_mask"]) if allowed] == env.state.legal()
        seen.append(env.state)
        observation, reward, is_over, _, info = env.step(int(info["action_mask"].argmax()))
        total += reward
    assert env.state.seat == agon.OVER and abs(total - env.state.scores()[env.seat]) < 1e-9
    return seen, total


class GymTest(unittest.TestCase):
    def test_gymnasiums_checker_has_nothing_to_say(self) -> None:
        variants = "isolation:size=5x4,players=3,slip=0.2", "2048:spawn=adversary"
        for game in "isolation", "tictactoe", "connect4", "2048", *variants:
            with warnings.catch_warnings(), gymnasium.make("Agon-v0", game=game) as env:
                warnings.simplefilter("error")
                check_env(env.unwrapped)

    def test_a_seed_repeats_an_episode_and_another_does_not(self) -> None:
        for env in AgonEnv("2048"), AgonEnv("2048:spawn=adversary", seat=1), AgonEnv("isolation:players=4,slip=0.1"):
            self.assertEqual(episode(env, 1), episode(env, 1))
            self.assertNotEqual(episode(env, 1), episode(env, 2))

    def test_an_agent_of_agon_is_an_opponent_and_follows_the_seed(self) -> None:
        env = AgonEnv("tictactoe", "mcts:nodes=5000", seat=1)
        self.addCleanup(env.close)
        episodes = [episode(env, seed) for seed in range(6)]
        self.assertEqual(episodes, [episode(env, seed) for seed in range(6)])
        self.assertGreater(len({seen[0] for seen, _ in episodes}), 1)
        self.assertLess(max(total for _, total in episodes), 1)

    def test_a_function_is_an_opponent(self) -> None:
        env = AgonEnv("tictactoe", lambda state, clock: state.legal()[-1], seat=1, render_mode="ansi")
        observation, _ = env.reset()
        self.assertEqual(env.render(), "...\n...\n..X")
        self.assertEqual(observation[:, 2, 2].tolist(), [0, 0, 1])

    def test_an_illegal_action_ends_the_episode(self) -> None:
        env = AgonEnv("tictactoe", seat=1)
        _, info = env.reset(seed=0)
        _, reward, is_over, _, info = env.step(int(info["action_mask"].argmin()))
        self.assertEqual((reward, is_over, info["illegal"]), (0, True, True))

    def test_an_adversary_gains_nothing_by_an_illegal_action(self) -> None:
        env = AgonEnv("2048:spawn=adversary", seat=1)
        env.reset(seed=0)
        _, reward, is_over, _, _ = env.step(-1)
        self.assertEqual((is_over, env.state.seat, reward), (True, agon.OVER, env.state.scores()[1]))
        self.assertLess(reward, 0)
