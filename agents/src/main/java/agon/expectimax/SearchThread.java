package agon.expectimax;

import agon.agent.Meter;
import agon.game.Evaluator;
import agon.game.Game;

/**
 * What one thread of an agent searches with.
 *
 * @param index of this thread among {@code count}. Each takes every list of moves in another order, and finds the
 *     others' results in the cache, which is all that it takes to divide the work.
 */
record SearchThread(
        Game game, Evaluator evaluator, double cutoff, MeanCache means, Meter meter, int index, int count) {}
