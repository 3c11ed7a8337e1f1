package agon.twenty48;

import agon.agent.Meter;
import agon.expectimax.Kernel;
import agon.game.State;

/** The last layer of a 2048 search: one of a set of {@link Spawns}, then the best slide. */
public abstract class SpawnKernel implements Kernel {
    /** These heuristics are never negative, and a board with no slide left is the zero of their scale. */
    @Override
    public final double lossValue() {
        return 0;
    }

    @Override
    public final boolean covers(State chance) {
        return ((Twenty48State) chance).fitsPacked();
    }

    @Override
    public final double likeliest(State chance) {
        return ((Twenty48State) chance).chanceOf(1);
    }

    @Override
    public final double lastLayer(State chance, double likelihood, double threshold, Meter meter) {
        Twenty48State tiles = (Twenty48State) chance;
        double four = tiles.chanceOf(2);
        if (likelihood * four >= threshold) {
            return 0;
        }
        double two = tiles.chanceOf(1);
        long empty = Boards.empty(tiles.packed());
        return sum(
                tiles.packed(),
                Spawns.on(empty, 2),
                four,
                likelihood * two < threshold ? Spawns.on(empty, 1) : 0,
                two,
                meter);
    }

    /**
     * Adds up each spawn's probability times the value of the best slide after it, which is 0 if there is none. The 4s
     * come before the 2s, and each set is taken from its highest bit down.
     */
    protected abstract double sum(long board, long fours, double four, long twos, double two, Meter meter);
}
