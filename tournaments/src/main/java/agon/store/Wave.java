package agon.store;

import java.util.List;

/**
 * The meetings of a tuning that are played together, and the state of the tuning when they were handed out.
 *
 * @param fixture the number of its first fixture, which is how many matches came before it
 * @param confirms whether the search is over
 * @param elapsedNanos spent playing before it
 * @param weights the best so far
 */
public record Wave(int fixture, int meetings, boolean confirms, long elapsedNanos, List<Double> weights) {}
