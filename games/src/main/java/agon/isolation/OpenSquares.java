package agon.isolation;

import agon.grid.Grid;
import agon.grid.Squares;
import java.util.Arrays;

/**
 * Weighs squares by their use to a long path: a square counts 1 if it has three free neighbours, and 2 if it has more.
 * It is reused, so that nothing is allocated.
 */
final class OpenSquares {
    /** A piece's eight shortest moves are four pairs of opposites. */
    private static final int PAIRS = 4;

    private final boolean wide;

    // For the move of each pair that leads to higher squares: how far it goes, and the squares it can start from.
    private final int[] shifts = new int[PAIRS];
    private final long[] startsLow = new long[PAIRS];
    private final long[] startsHigh = new long[PAIRS];

    // The squares with at least three and at least four free neighbours.
    private long threeLow;
    private long threeHigh;
    private long fourLow;
    private long fourHigh;

    OpenSquares(Isolation game) {
        Grid grid = game.grid();
        wide = game.movement().wide;
        int[][] onwards = Arrays.stream(game.movement().steps)
                .filter(step -> step[1] > 0 || (step[1] == 0 && step[0] > 0))
                .toArray(int[][]::new);
        for (int i = 0; i < PAIRS; i++) {
            int[] step = onwards[i];
            Squares starts = grid.where(square -> grid.step(square, step[0], step[1]) != Grid.NONE);
            shifts[i] = step[0] + step[1] * grid.width();
            startsLow[i] = starts.low();
            startsHigh[i] = starts.high();
        }
    }

    /** Finds the open squares of a board, for {@link #lead} to count. */
    void find(long freeLow, long freeHigh) {
        findInWord(freeLow, freeHigh, false);
        if (wide) {
            findInWord(freeLow, freeHigh, true);
        }
    }

    /** The weight of the seat's squares, less that of its opponents'. */
    int lead(Territory territory) {
        int lead = lead(territory.ownLow, territory.oppLow, threeLow, fourLow);
        return wide ? lead + lead(territory.ownHigh, territory.oppHigh, threeHigh, fourHigh) : lead;
    }

    private static int lead(long own, long opp, long three, long four) {
        int owned = Long.bitCount(own & three) + Long.bitCount(own & four);
        return owned - Long.bitCount(opp & three) - Long.bitCount(opp & four);
    }

    /** Counts the neighbours of all of one word's squares at once, in a word each for "at least one" to "four". */
    private void findInWord(long low, long high, boolean inHigh) {
        long one = 0;
        long two = 0;
        long three = 0;
        long four = 0;
        for (int i = 0; i < PAIRS; i++) {
            int shift = shifts[i];
            int carry = Long.SIZE - shift;
            long ahead = inHigh ? (high >>> shift) & startsHigh[i] : (low >>> shift | high << carry) & startsLow[i];
            long behind = inHigh
                    ? (high & startsHigh[i]) << shift | (low & startsLow[i]) >>> carry
                    : (low & startsLow[i]) << shift;
            long either = ahead | behind;
            long both = ahead & behind;
            four |= (three & either) | (two & both);
            three |= (two & either) | (one & both);
            two |= (one & either) | both;
            one |= either;
        }
        if (inHigh) {
            threeHigh = three;
            fourHigh = four;
        } else {
            threeLow = three;
            fourLow = four;
        }
    }
}
