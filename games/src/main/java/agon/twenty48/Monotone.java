package agon.twenty48;

import static agon.twenty48.Boards.ROWS;
import static agon.twenty48.Boards.row;

import agon.agent.Meter;
import agon.game.State;

/**
 * Evaluates a board as the sum of its four rows and four columns, by {@link LineWeights}. The tables are constants,
 * which lets the JVM drop every check of their bounds.
 */
final class Monotone extends SpawnKernel {
    private static final int[] LINES = LineWeights.FITTED.table();

    /**
     * Two entries for each row. One is a board with the row slid left as its first column, and slid right as its third.
     * The other has those two rows' values, in its low and its high half.
     */
    private static final long[] SLID = new long[2 * ROWS];

    private static final long FIRST_TWO_COLUMNS = 0x00FF_00FF_00FF_00FFL;

    static {
        for (int row = 0; row < ROWS; row++) {
            add(row, (int) Boards.slide(row, Boards.LEFT), (int) Boards.slide(row, Boards.RIGHT));
        }
    }

    private int legalSlides;

    @Override
    public double value(State state, int seat) {
        return sumOfLines(LINES, ((Twenty48State) state).packed());
    }

    static int sumOfLines(int[] table, long board) {
        return rows(table, board) + rows(table, Boards.transpose(board));
    }

    @Override
    protected double sum(long board, long fours, double four, long twos, double two, Meter meter) {
        legalSlides = 0;
        double sum = addSpawns(addSpawns(0, board, fours, four), board, twos, two);
        meter.visitAll(Long.bitCount(fours | twos) + legalSlides);
        return sum;
    }

    private double addSpawns(double sum, long board, long spawns, double probability) {
        for (long rest = spawns; rest != 0; rest = Spawns.withoutLast(rest)) {
            long spawned = Spawns.afterLast(board, rest);
            long transposed = Boards.transpose(spawned);
            sum += probability * Math.max(bestSideways(spawned, transposed), bestSideways(transposed, spawned));
        }
        return sum;
    }

    /** The value of the better of left and right, or 0 if neither is legal. Transposed, they are up and down. */
    private int bestSideways(long board, long transposed) {
        int a = 2 * row(board, 0);
        int b = 2 * row(board, 1);
        int c = 2 * row(board, 2);
        int d = 2 * row(board, 3);
        long upper = SLID[a] | (SLID[b] << 4);
        long lower = SLID[c] | (SLID[d] << 4);
        // The slid boards come out transposed, ready for their columns to be looked up.
        long swapped = ((upper >>> 8) ^ lower) & FIRST_TWO_COLUMNS;
        long left = upper ^ (swapped << 8);
        long right = lower ^ swapped;
        long rowValues = SLID[a + 1] + SLID[b + 1] + SLID[c + 1] + SLID[d + 1];
        return Math.max(
                ifMoved(left ^ transposed, (int) rowValues + rows(LINES, left)),
                ifMoved(right ^ transposed, (int) (rowValues >>> 32) + rows(LINES, right)));
    }

    /** The value, or 0 if nothing changed. A branch would be mispredicted too often. */
    private int ifMoved(long change, int value) {
        int mask = (int) ((change | -change) >> 63);
        legalSlides -= mask;
        return value & mask;
    }

    private static int rows(int[] table, long board) {
        return table[row(board, 0)] + table[row(board, 1)] + table[row(board, 2)] + table[row(board, 3)];
    }

    private static void add(int row, int left, int right) {
        SLID[2 * row] = Boards.transpose(left | ((long) right << 32));
        SLID[2 * row + 1] = LINES[left] | ((long) LINES[right] << 32);
    }
}
