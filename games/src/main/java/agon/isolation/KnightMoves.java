package agon.isolation;

import agon.grid.ColumnShift;
import agon.grid.Grid;

/** A knight's moves. Nothing blocks a jump, so a whole set of knights jumps with a few shifts. */
final class KnightMoves extends Movement {
    private static final int[][] STEPS = {{1, 2}, {2, 1}, {-1, 2}, {-2, 1}, {1, -2}, {2, -1}, {-1, -2}, {-2, -1}};

    private final ColumnShift oneColumn;
    private final ColumnShift twoColumns;

    KnightMoves(Grid grid) {
        super(grid, STEPS);
        oneColumn = new ColumnShift(grid, 1);
        twoColumns = new ColumnShift(grid, 2);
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
        return aroundLow(fromLow, fromHigh) & freeLow;
    }

    @Override
    long spreadHigh(long fromLow, long fromHigh, long freeLow, long freeHigh) {
        return aroundHigh(fromLow, fromHigh) & freeHigh;
    }

    @Override
    long aroundLow(long low, long high) {
        if (!wide) {
            return upAndDown(oneColumn.of(low), twoColumns.of(low));
        }
        return upAndDown(oneColumn.low(low, high), twoColumns.low(low, high))
                | oneColumn.high(low, high) << (Long.SIZE - 2 * width)
                | twoColumns.high(low, high) << (Long.SIZE - width);
    }

    @Override
    long aroundHigh(long low, long high) {
        if (!wide) {
            return 0;
        }
        return upAndDown(oneColumn.high(low, high), twoColumns.high(low, high))
                | oneColumn.low(low, high) >>> (Long.SIZE - 2 * width)
                | twoColumns.low(low, high) >>> (Long.SIZE - width);
    }

    /** The second leg of a jump: two rows after one column, and one row after two. */
    private long upAndDown(long afterOne, long afterTwo) {
        return afterOne << (2 * width) | afterOne >>> (2 * width) | afterTwo << width | afterTwo >>> width;
    }
}
