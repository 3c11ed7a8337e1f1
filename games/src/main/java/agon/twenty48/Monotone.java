package agon.twenty48;

import static agon.twenty48.Boards.ROWS;
import static agon.twenty48.Boards.row;
import static agon.twenty48.Boards.twiceRow;

import agon.agent.Meter;
import agon.game.State;
import java.util.stream.IntStream;

/**
 * Evaluates a board as the sum of its four rows and four columns, by {@link LineWeights}. The tables are constants,
 * which lets the JVM drop every check of their bounds.
 */
final class Monotone extends SpawnKernel {
    private static final int[] LINES = LineWeights.FITTED.table();

    /**
     * Two entries for each row. One is a board with the row slid left as its first column, and slid right as its third.
     * The other has those two rows' values, in its low and its high half, each with {@link #UNMOVED} if that applies.
     */
    private static final long[] SLID = new long[2 * ROWS];

    /** Each spawn as it lies on the transposed board, by the number of zeros above its bit. */
    private static final long[] TRANSPOSED_SPAWNS = IntStream.range(0, Long.SIZE)
            .mapToLong(zeros -> Boards.transpose(Long.MIN_VALUE >>> zeros))
            .toArray();

    private static final long FIRST_TWO_COLUMNS = 0x00FF_00FF_00FF_00FFL;

    /**
     * Marks a row that a slide leaves as it is. The marks of all four rows add up to the sign bit, so the value of an
     * illegal slide comes out negative without a branch, which would be mispredicted too often.
     */
    private static final int UNMOVED = 1 << 29;

    /** Clears the marks of up to three rows from both halves. */
    private static final long SIGNS_AND_VALUES = 0x9FFF_FFFF_9FFF_FFFFL;

    static {
        for (int row = 0; row < ROWS; row++) {
            add(row, (int) Boards.slide(row, Boards.LEFT), (int) Boards.slide(row, Boards.RIGHT));
        }
    }

    private int illegalSlides;

    @Override
    public double value(State state, int seat) {
        return sumOfLines(LINES, ((Twenty48State) state).packed());
    }

    static int sumOfLines(int[] table, long board) {
        return rows(table, board) + rows(table, Boards.transpose(board));
    }

    /** It slides by this class's own table, which leaves more of the processor's cache free than a second table would. */
    @Override
    public int moves(long board, long[] out, int from) {
        long transposed = Boards.transpose(board);
        int end = Boards.listIfMoved(slidLeft(transposed), board, out, from);
        end = Boards.listIfMoved(slidRight(transposed), board, out, end);
        end = Boards.listIfMoved(Boards.transpose(slidLeft(board)), board, out, end);
        return Boards.listIfMoved(Boards.transpose(slidRight(board)), board, out, end);
    }

    /** One loop takes the 4s and then the 2s, since the JVM compiles that better than it does two loops. */
    @Override
    protected double sum(long board, long fours, double four, long twos, double two, Meter meter) {
        illegalSlides = 0;
        long transposed = Boards.transpose(board);
        double sum = 0;
        double probability = four;
        long spawns = fours;
        long later = twos;
        while (spawns != 0) {
            int best = Math.max(
                    bestSideways(Spawns.afterLast(board, spawns)),
                    bestSideways(transposed | TRANSPOSED_SPAWNS[Long.numberOfLeadingZeros(spawns)]));
            sum += probability * Math.max(best, 0);
            spawns = Spawns.withoutLast(spawns);
            if (spawns == 0) {
                probability = two;
                spawns = later;
                later = 0;
            }
        }
        meter.visitAll((1 + Boards.DIRECTIONS) * Long.bitCount(fours | twos) - illegalSlides);
        return sum;
    }

    /** The value of the better of left and right, which is negative if neither is legal. Transposed, they are up and down. */
    private int bestSideways(long board) {
        long rowValues = SIGNS_AND_VALUES
                & (SLID[twiceRow(board, 0) + 1]
                        + SLID[twiceRow(board, 1) + 1]
                        + SLID[twiceRow(board, 2) + 1]
                        + SLID[twiceRow(board, 3) + 1]);
        int left = (int) rowValues + rows(LINES, slidLeft(board));
        int right = (int) (rowValues >>> 32) + rows(LINES, slidRight(board));
        illegalSlides += (left >>> 31) + (right >>> 31);
        return Math.max(left, right);
    }

    /** The slid board comes out transposed, ready for its columns to be looked up. */
    private static long slidLeft(long board) {
        return twoRows(board, 0) ^ (exchange(board) << 8);
    }

    private static long slidRight(long board) {
        return twoRows(board, 2) ^ exchange(board);
    }

    /** The bits that change when the upper rows slid right trade places with the lower rows slid left. */
    private static long exchange(long board) {
        return ((twoRows(board, 0) >>> 8) ^ twoRows(board, 2)) & FIRST_TWO_COLUMNS;
    }

    /** A board whose first two columns are two rows slid left, and whose last two are the same rows slid right. */
    private static long twoRows(long board, int first) {
        return SLID[twiceRow(board, first)] | (SLID[twiceRow(board, first + 1)] << 4);
    }

    private static int rows(int[] table, long board) {
        return table[row(board, 0)] + table[row(board, 1)] + table[row(board, 2)] + table[row(board, 3)];
    }

    private static void add(int row, int left, int right) {
        SLID[2 * row] = Boards.transpose(left | ((long) right << 32));
        SLID[2 * row + 1] = marked(left, row) | (marked(right, row) << 32);
    }

    private static long marked(int slid, int row) {
        return LINES[slid] + (slid == row ? UNMOVED : 0L);
    }
}
