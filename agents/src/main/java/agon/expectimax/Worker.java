package agon.expectimax;

import agon.agent.Meter;
import agon.game.Evaluator;
import agon.game.Game;

/**
 * What one thread searches with.
 *
 * @param cache shared by all the threads of an agent
 * @param trunk a second cache, for the values that cost most
 * @param offset how far into each list of moves the thread starts, from 0 to 1. Threads that start in different places
 *     find each other's results in the cache, which is all it takes to divide the work.
 */
record Worker(Game game, Evaluator evaluator, double cutoff, Cache cache, Cache trunk, Meter meter, double offset) {}
