package agon.isolation;

import agon.grid.Grid;
import agon.grid.Squares;

/** A knight's moves. Nothing blocks a jump, so a whole set of knights jumps with a few shifts. */
final class Jumps extends Movement {
    private static final int[][] STEPS = {{1, 2}, {2, 1}, {-1, 2}, {-2, 1}, {1, -2}, {2, -1}, {-1, -2}, {-2, -1}};

    private final int width;

    // The squares with room for a step of one or two columns, which keep a shift from wrapping into the next row.
    private final Squares oneLeft;
    private final Squares twoLeft;
    private final Squares oneRight;
    private final Squares twoRight;

    Jumps(Grid grid) {
        super(grid, STEPS);
        width = grid.width();
        oneLeft = grid.where(square -> grid.column(square) >= 1);
        twoLeft = grid.where(square -> grid.column(square) >= 2);
        oneRight = grid.where(square -> grid.column(square) < grid.width() - 1);
        twoRight = grid.where(square -> grid.column(square) < grid.width() - 2);
    }

    @Override
    long movesLow(int square, long freeLow, long freeHigh) {
        return stepsLow(square) & freeLow;
    }

    @Override
    long movesHigh(int square, long freeLow, long freeHigh) {
        return stepsHigh(square) & freeHigh;
    }

    @Override
    long spreadLow(long fromLow, long fromHigh, long freeLow, long freeHigh) {
        long one = sidewaysLow(fromLow, fromHigh, 1, oneLeft, oneRight);
        long two = sidewaysLow(fromLow, fromHigh, 2, twoLeft, twoRight);
        long reached = one << (2 * width) | one >>> (2 * width) | two << width | two >>> width;
        if (wide) {
            reached |= sidewaysHigh(fromLow, fromHigh, 1, oneLeft, oneRight) << (Long.SIZE - 2 * width);
            reached |= sidewaysHigh(fromLow, fromHigh, 2, twoLeft, twoRight) << (Long.SIZE - width);
        }
        return reached & freeLow;
    }

    @Override
    long spreadHigh(long fromLow, long fromHigh, long freeLow, long freeHigh) {
        if (!wide) {
            return 0;
        }
        long one = sidewaysHigh(fromLow, fromHigh, 1, oneLeft, oneRight);
        long two = sidewaysHigh(fromLow, fromHigh, 2, twoLeft, twoRight);
        long reached = one << (2 * width) | one >>> (2 * width) | two << width | two >>> width;
        reached |= sidewaysLow(fromLow, fromHigh, 1, oneLeft, oneRight) >>> (Long.SIZE - 2 * width);
        reached |= sidewaysLow(fromLow, fromHigh, 2, twoLeft, twoRight) >>> (Long.SIZE - width);
        return reached & freeHigh;
    }

    /** The first leg of a jump: so many columns to the left or right. */
    private static long sidewaysLow(long low, long high, int columns, Squares left, Squares right) {
        return (low & right.low()) << columns
                | (low & left.low()) >>> columns
                | (high & left.high()) << (Long.SIZE - columns);
    }

    private static long sidewaysHigh(long low, long high, int columns, Squares left, Squares right) {
        return (high & right.high()) << columns
                | (high & left.high()) >>> columns
                | (low & right.low()) >>> (Long.SIZE - columns);
    }
}
