package agon.isolation;

import agon.grid.Bits;
import agon.grid.Grid;
import agon.grid.Squares;
import java.util.Arrays;

/**
 * Where a piece can go, given the free squares. Each question has a method for the low word of the answer and one for
 * the high word, which costs a board of up to 64 squares next to nothing.
 */
abstract sealed class Movement permits QueenMoves, KnightMoves {
    /** Whether any square is in the high word. */
    final boolean wide;

    final int width;

    /** The eight shortest moves, as columns and rows. */
    final int[][] steps;

    private final long[] stepsLow;
    private final long[] stepsHigh;

    Movement(Grid grid, int[][] steps) {
        this.steps = steps;
        wide = grid.squares() > Long.SIZE;
        width = grid.width();
        stepsLow = new long[grid.squares()];
        stepsHigh = new long[grid.squares()];
        for (int square = 0; square < grid.squares(); square++) {
            int from = square;
            Squares near = Squares.of(Arrays.stream(steps)
                    .mapToInt(step -> grid.step(from, step[0], step[1]))
                    .filter(to -> to != Grid.NONE));
            stepsLow[square] = near.low();
            stepsHigh[square] = near.high();
        }
    }

    abstract long movesLow(int square, long freeLow, long freeHigh);

    abstract long movesHigh(int square, long freeLow, long freeHigh);

    /** The squares that are one move from any of a set. */
    abstract long spreadLow(long fromLow, long fromHigh, long freeLow, long freeHigh);

    abstract long spreadHigh(long fromLow, long fromHigh, long freeLow, long freeHigh);

    /** The squares one shortest move from any of a set, with stray bits that the caller must mask off. */
    abstract long aroundLow(long fromLow, long fromHigh);

    abstract long aroundHigh(long fromLow, long fromHigh);

    final int count(int square, long freeLow, long freeHigh) {
        int low = Long.bitCount(movesLow(square, freeLow, freeHigh));
        return wide ? low + Long.bitCount(movesHigh(square, freeLow, freeHigh)) : low;
    }

    /** A piece that can move at all can make one of its shortest moves. */
    final boolean canMove(int square, long freeLow, long freeHigh) {
        return (stepsLow[square] & freeLow) != 0 || (stepsHigh[square] & freeHigh) != 0;
    }

    /** How many shortest moves are free. */
    final int exits(int square, long freeLow, long freeHigh) {
        return Bits.count(stepsLow[square] & freeLow, stepsHigh[square] & freeHigh);
    }

    /** The squares one shortest move away, free or not. */
    final long stepsLow(int square) {
        return stepsLow[square];
    }

    final long stepsHigh(int square) {
        return stepsHigh[square];
    }
}
