package agon.twenty48;

import agon.agent.Meter;
import agon.expectimax.Kernel;
import agon.game.State;

/** The last layer of a 2048 search: a spawn, then the best slide. All spawns of one face are equally likely. */
public abstract class SpawnKernel implements Kernel {
    @Override
    public final boolean covers(State chance) {
        return ((Twenty48State) chance).fitsPacked();
    }

    @Override
    public final double lastLayer(State chance, double limit, Meter meter) {
        Twenty48State tiles = (Twenty48State) chance;
        long empty = Boards.empty(tiles.packed());
        double two = (1 - Boards.FOUR_SHARE) / Long.bitCount(empty);
        double four = Boards.FOUR_SHARE / Long.bitCount(empty);
        double sum = two < limit ? two * sumOfBest(tiles, empty, meter) : 0;
        return four < limit ? sum + four * sumOfBest(tiles, empty << 1, meter) : sum;
    }

    /**
     * Adds up the value of the best slide after each of some spawns, or that of the end where there is none.
     *
     * @param spawns has one bit for each, which makes the new tile when it is added to the packed board
     */
    protected abstract double sumOfBest(Twenty48State chance, long spawns, Meter meter);
}
