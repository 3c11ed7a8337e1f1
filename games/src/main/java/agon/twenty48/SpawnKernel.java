package agon.twenty48;

import agon.agent.Meter;
import agon.expectimax.Kernel;
import agon.game.State;

/** The last layer of a 2048 search: a spawn, then the best slide. */
public abstract class SpawnKernel implements Kernel {
    private static final int TWOS_PER_FOUR = (int) Math.round(1 / Boards.FOUR_SHARE) - 1;

    @Override
    public final boolean covers(State chance) {
        return ((Twenty48State) chance).fitsPacked();
    }

    @Override
    public final double likeliest(State chance) {
        return ((Twenty48State) chance).chanceOf(1);
    }

    @Override
    public final double lastLayer(State chance, double limit, Meter meter) {
        Twenty48State tiles = (Twenty48State) chance;
        long empty = Boards.empty(tiles.packed());
        double four = tiles.chanceOf(2);
        long spawns = (tiles.chanceOf(1) < limit ? empty : 0) | (four < limit ? empty << 1 : 0);
        return spawns == 0 ? 0 : four * weightedSum(tiles, spawns, meter);
    }

    /**
     * Adds up, for some spawns, the {@link #weight} times the value of the best slide, or of the end if there is none.
     *
     * @param spawns has one bit for each, which makes the new tile when it is added to the packed board
     */
    protected abstract double weightedSum(Twenty48State chance, long spawns, Meter meter);

    /** How likely the lowest of these spawns is, as a multiple of a 4. */
    protected static int weight(long spawns) {
        return TWOS_PER_FOUR - (TWOS_PER_FOUR - 1) * (Long.numberOfTrailingZeros(spawns) & 1);
    }
}
