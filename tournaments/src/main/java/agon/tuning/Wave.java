package agon.tuning;

import java.util.List;

/**
 * Meetings that are played together, and the state of the tuning when they were handed out.
 *
 * @param fixture the number of its first, which is how many matches came before it
 * @param confirms whether the search is over
 * @param elapsedNanos spent playing before it
 * @param weights the best so far
 */
record Wave(int fixture, int meetings, boolean confirms, long elapsedNanos, List<Double> weights) {}
