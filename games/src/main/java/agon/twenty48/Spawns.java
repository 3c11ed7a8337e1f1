package agon.twenty48;

import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * The rule of a spawn: an empty cell, chosen evenly, gets a 2 nine times in ten and otherwise a 4. A spawn is held as
 * the one bit that it adds to a packed board, so a set of spawns is a long.
 */
public final class Spawns {
    public static final double FOUR_SHARE = 0.1;

    /** For each number of empty cells, the probability of a 2 and then of a 4 in a given one. */
    private static final double[] PROBABILITIES = IntStream.range(0, 2 * (Boards.CELLS + 1))
            .mapToDouble(i -> (i % 2 == 0 ? 1 - FOUR_SHARE : FOUR_SHARE) / (i >> 1))
            .toArray();

    private Spawns() {}

    /** The spawns that put a tile of rank 1 or 2 on each of a set of cells. */
    static long on(long cells, int rank) {
        return cells << (rank - 1);
    }

    /** The probability that a given one of the empty cells gets a tile of rank 1 or 2. */
    static double probability(int emptyCells, int rank) {
        return PROBABILITIES[2 * emptyCells + rank - 1];
    }

    /** The board after the last of a set of spawns, which is the one on the highest cell. */
    public static long afterLast(long board, long spawns) {
        return board | Long.highestOneBit(spawns);
    }

    public static long withoutLast(long spawns) {
        return spawns ^ Long.highestOneBit(spawns);
    }

    /** The board after a spawn that is drawn by its probability. */
    public static long afterRandom(long board, RandomGenerator random) {
        long cells = Boards.empty(board);
        for (int skip = (int) (random.nextDouble() * Long.bitCount(cells)); skip > 0; skip--) {
            cells &= cells - 1;
        }
        return afterLast(board, on(Long.lowestOneBit(cells), random.nextDouble() < FOUR_SHARE ? 2 : 1));
    }
}
