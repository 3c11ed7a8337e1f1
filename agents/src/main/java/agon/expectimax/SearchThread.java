package agon.expectimax;

import agon.agent.Meter;
import agon.game.Evaluator;
import agon.game.Game;

/**
 * What one thread of an agent searches with. All the threads share the two caches.
 *
 * @param deepCache a second copy of the values that cost most, where the many cheap ones can't push them out
 * @param index of this thread among {@code count}. Each starts at another place in every list of moves, and finds the
 *     others' results in the cache, which is all that it takes to divide the work.
 */
record SearchThread(
        Game game,
        Evaluator evaluator,
        double cutoff,
        ValueCache cache,
        ValueCache deepCache,
        Meter meter,
        int index,
        int count) {}
