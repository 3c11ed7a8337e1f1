package agon.twenty48.ntuple;

import static agon.twenty48.Boards.DIRECTIONS;

import agon.agent.Meter;
import agon.game.State;
import agon.ntuple.Network;
import agon.twenty48.Boards;
import agon.twenty48.SpawnKernel;
import agon.twenty48.Spawns;
import agon.twenty48.Twenty48State;
import java.util.Arrays;

/** Values a board at the slides that a network expects the game to last. */
public final class TileEvaluator extends SpawnKernel {
    private static final int MOST_SPAWNS = 2 * Boards.CELLS;
    private static final int MOST_SLIDES = MOST_SPAWNS * DIRECTIONS;

    private final Network network;
    private final int[] indices = new int[MOST_SLIDES * TileTuples.PER_BOARD];

    // For each legal slide after each spawn: the board, and which spawn it follows.
    private final long[] slid = new long[MOST_SLIDES];
    private final int[] spawnOf = new int[MOST_SLIDES];

    private final long[] best = new long[MOST_SPAWNS];

    TileEvaluator(Network network) {
        this.network = network;
    }

    @Override
    public double value(State state, int seat) {
        return value(((Twenty48State) state).packed());
    }

    /** The value of a packed board after a slide, which is at least 1. */
    public double value(long board) {
        TileTuples.indices(board, indices, 0);
        return (double) slidesLeft(0) / Network.PARTS;
    }

    /** In three passes with few branches, so that the processor can wait for many weights at once. */
    @Override
    protected double sum(long board, long fours, double four, long twos, double two, Meter meter) {
        int firstTwo = Long.bitCount(fours);
        int spawns = firstTwo + Long.bitCount(twos);
        int slides = listSlides(board, twos, firstTwo, listSlides(board, fours, 0, 0));
        for (int i = 0; i < slides; i++) {
            TileTuples.indices(slid[i], indices, i * TileTuples.PER_BOARD);
        }
        for (int i = 0; i < slides; i++) {
            best[spawnOf[i]] = Math.max(best[spawnOf[i]], slidesLeft(i));
        }
        double sum = 0;
        for (int spawn = 0; spawn < spawns; spawn++) {
            sum += (spawn < firstTwo ? four : two) * ((double) best[spawn] / Network.PARTS);
            best[spawn] = 0;
        }
        meter.visitAll(spawns + slides);
        return sum;
    }

    /** What the board with this number in {@link #indices} is worth, which is at least one slide. */
    private long slidesLeft(int board) {
        return Network.PARTS + Math.max(0, network.sum(indices, board * TileTuples.PER_BOARD, TileTuples.PER_BOARD));
    }

    /** Adds the slides after each spawn to those listed so far, and returns how many there are then. */
    private int listSlides(long board, long spawns, int spawn, int slides) {
        for (long left = spawns; left != 0; left = Spawns.withoutLast(left), spawn++) {
            Arrays.fill(spawnOf, slides, slides + DIRECTIONS, spawn);
            slides = Boards.listSlides(Spawns.afterLast(board, left), slid, slides);
        }
        return slides;
    }
}
