package agon.twenty48.champion;

import static agon.twenty48.Boards.DIRECTIONS;

import agon.agent.Meter;
import agon.game.Hashes;
import agon.twenty48.Boards;
import agon.twenty48.Spawns;
import agon.twenty48.ntuple.TileEvaluator;
import java.util.Arrays;

/**
 * Expectimax that follows the network's favourite slide to the full depth, and the others less far the worse they look.
 * A board's value doesn't depend on the line that led to it, so what one decision finds is kept for the next.
 */
final class SelectiveSearch {
    static final int DEEPEST = 30;

    /** A slide is searched one level less for each such part of the best value that it seems to lose. */
    static final float LOSS_PER_LEVEL = 0.02f;

    /** 2.2 MB, which is small enough to stay in the processor's caches. */
    private static final int CACHE_SIZE = 1 << 17;

    private final TileEvaluator network;
    private final Meter meter;

    // For each afterstate in the cache: the network's estimate, and the value from the deepest search so far.
    private final long[] afterstates = new long[CACHE_SIZE];
    private final float[] estimates = new float[CACHE_SIZE];
    private final float[] values = new float[CACHE_SIZE];
    private final byte[] depths = new byte[CACHE_SIZE];

    // Room for the slides at each depth.
    private final long[][] slid = new long[DEEPEST][DIRECTIONS];
    private final float[][] slidEstimates = new float[DEEPEST][DIRECTIONS];

    SelectiveSearch(TileEvaluator network, Meter meter) {
        this.network = network;
        this.meter = meter;
    }

    void clear() {
        Arrays.fill(afterstates, 0);
    }

    /** The value of an afterstate with so many more slides searched. It means nothing if the meter has stopped. */
    float value(long afterstate, int depth) {
        int slot = load(afterstate);
        if (depths[slot] >= depth) {
            return values[slot];
        }
        long empty = Boards.empty(afterstate);
        double sum = 0;
        for (long cells = empty; cells != 0 && meter.mayVisit(); cells &= cells - 1) {
            long two = Long.lowestOneBit(cells);
            // A 4 is rare, and takes the board as far as two 2s do.
            sum += (1 - Spawns.FOUR_SHARE) * bestSlide(afterstate | two, depth - 1)
                    + Spawns.FOUR_SHARE * bestSlide(afterstate | two << 1, Math.max(0, depth - 2));
        }
        float value = (float) (sum / Long.bitCount(empty));
        if (!meter.stopped()) {
            slot = load(afterstate);
            values[slot] = value;
            depths[slot] = (byte) depth;
        }
        return value;
    }

    private float bestSlide(long position, int depth) {
        long[] boards = slid[depth];
        float[] guesses = slidEstimates[depth];
        int count = Boards.listSlides(position, boards, 0);
        meter.visitAll(1 + count);
        if (count == 0) {
            return 0;
        }
        for (int i = 0; i < count; i++) {
            guesses[i] = estimates[load(boards[i])];
        }
        int favourite = Floats.indexOfLargest(guesses, count);
        if (depth == 0) {
            return guesses[favourite];
        }
        float best = value(boards[favourite], depth);
        for (int i = 0; i < count; i++) {
            int reduced = guesses[i] >= best ? depth : depth - Math.round((1 - guesses[i] / best) / LOSS_PER_LEVEL);
            if (i != favourite && reduced > 0) {
                best = Math.max(best, value(boards[i], reduced));
            }
        }
        return best;
    }

    /** Puts an afterstate in the cache, unless it is there, and returns its slot. */
    private int load(long afterstate) {
        int slot = (int) Hashes.mix(afterstate) & (CACHE_SIZE - 1);
        if (afterstates[slot] != afterstate) {
            afterstates[slot] = afterstate;
            estimates[slot] = (float) network.value(afterstate);
            values[slot] = estimates[slot];
            depths[slot] = 0;
        }
        return slot;
    }
}
