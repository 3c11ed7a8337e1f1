package agon.tictactoe;

import agon.grid.Grid;
import java.util.Arrays;

/**
 * The {@link Shape} that each seat would make on each square along each axis. A mark changes only the squares within
 * its reach, and each of those by one look-up. Squares are known by their cells in a board that has a border.
 *
 * <p>A seat's four shapes on one square are its <i>star</i>: four hexadecimal digits, one for each axis.
 */
final class ShapeBoard {
    /** A row of cells, and the slots in the word that holds a line. */
    static final int STRIDE = 32;

    static final int MAX_SIDE = STRIDE - Shape.REACH;

    /** The bit of each digit that the shapes from {@link Shape#FOUR} on have. */
    static final int FOURS = 0x8888_8888;

    /** The bits of each digit of which the shapes from {@link Shape#OPEN_TWO} on have some. */
    private static final int OPEN_TWOS = 0xCCCC_CCCC;

    // The words of the two sets alternate.
    private static final int MAYBE_ACTIVE = 0;
    private static final int MAYBE_FOURS = 1;

    private static final int STALE = -1;
    private static final int ONE_AXIS = 0x000F_000F;
    private static final int[] STEPS = {1, STRIDE, STRIDE + 1, STRIDE - 1};
    private static final int FIRST_CELL = (Shape.REACH + 1) * STRIDE;

    /** How many cells lie between the first and the last that one mark can change. */
    private static final int NEARBY = 2 * Shape.REACH * (STRIDE + 1) + 1;

    private static final int WINDOW_MASK = (1 << (2 * Shape.WINDOW)) - 1;

    /** For each window, the shapes of X and of O as two hexadecimal digits. Both are dead unless the middle is free. */
    private static final byte[] SHAPES = tabulate();

    private final int width;

    /** Each row, column and diagonal, with two bits a square: 0 if it is free, 1 for X, 2 for O and 3 off the board. */
    private final long[] lines = new long[STEPS.length * 2 * STRIDE];

    /** The star of X in the low half, and that of O in the high half. */
    private final int[] stars;

    /**
     * Sets that include every active cell, and every cell on which a seat could make a four. A cell that no longer
     * belongs is dropped only when the set is next read, which saves each update a look at the old shapes.
     */
    private final long[] sets;

    // What each mark changed.
    private int[] savedStars = {};
    private long[] savedSets = {};
    private int marks;

    private final int[] active;
    private final int[] fours;

    /** For each seat, a bit for each of the threats that it could make. */
    private final int[] threats = new int[2];

    // The lengths of the two lists, or STALE.
    private int activeCount = STALE;
    private int foursCount = STALE;

    /** The empty board. */
    ShapeBoard(Grid grid) {
        width = grid.width();
        stars = new int[2 * FIRST_CELL + grid.height() * STRIDE];
        sets = new long[2 * (stars.length / Long.SIZE + 1)];
        active = new int[grid.squares() + 1];
        fours = new int[active.length];
        Arrays.fill(lines, -1);
        for (int square = 0; square < grid.squares(); square++) {
            for (int axis = 0; axis < STEPS.length; axis++) {
                lines[line(cell(square), axis)] ^= 3L << (2 * slot(cell(square), axis));
            }
        }
        for (int square = 0; square < grid.squares(); square++) {
            for (int axis = 0; axis < STEPS.length; axis++) {
                update(cell(square), axis, window(cell(square), axis));
            }
        }
    }

    /** Loads this class and {@link Star}. Their tables would otherwise be filled during an agent's first move. */
    static void fillTables() {
        int unused = Star.kind(0);
    }

    int cell(int square) {
        return FIRST_CELL + square / width * STRIDE + square % width;
    }

    int square(int cell) {
        return (cell - FIRST_CELL) / STRIDE * width + cell % STRIDE;
    }

    /** Puts a seat's mark on a free cell. */
    void mark(int seat, int cell) {
        if ((marks + 1) * NEARBY > savedStars.length) {
            savedStars = Arrays.copyOf(savedStars, 2 * (marks + 1) * NEARBY);
            savedSets = Arrays.copyOf(savedSets, 2 * (marks + 1) * sets.length);
        }
        System.arraycopy(stars, cell - NEARBY / 2, savedStars, marks * NEARBY, NEARBY);
        System.arraycopy(sets, 0, savedSets, marks * sets.length, sets.length);
        marks++;
        toggleLines(seat, cell);
        updateLine(cell, 0, 1);
        updateLine(cell, 1, STRIDE);
        updateLine(cell, 2, STRIDE + 1);
        updateLine(cell, 3, STRIDE - 1);
    }

    /** Takes back the latest mark. Copying the old stars is several times as quick as working them out. */
    void unmark(int seat, int cell) {
        marks--;
        toggleLines(seat, cell);
        System.arraycopy(savedStars, marks * NEARBY, stars, cell - NEARBY / 2, NEARBY);
        System.arraycopy(savedSets, marks * sets.length, sets, 0, sets.length);
    }

    int marks() {
        return marks;
    }

    private void toggleLines(int seat, int cell) {
        for (int axis = 0; axis < STEPS.length; axis++) {
            lines[line(cell, axis)] ^= (seat + 1L) << (2 * slot(cell, axis));
        }
        activeCount = STALE;
        foursCount = STALE;
    }

    private void updateLine(int cell, int axis, int step) {
        // A line has at least REACH slots off the board, so turning its word round never joins its two ends.
        long line = Long.rotateRight(lines[line(cell, axis)], 2 * (slot(cell, axis) - 2 * Shape.REACH));
        int first = cell - Shape.REACH * step;
        for (int i = 0; i < Shape.WINDOW; i++) {
            update(first + i * step, axis, (int) (line >>> (2 * i)) & WINDOW_MASK);
        }
    }

    int star(int seat, int cell) {
        return (char) (stars[cell] >>> (Character.SIZE * seat));
    }

    /** The star that a seat would have if its opponent took the cell so many steps away along an axis. */
    int starIfBlocked(int seat, int cell, int axis, int offset) {
        int window = window(cell, axis) | ((2 - seat) << (2 * (Shape.REACH + offset)));
        int shape = (SHAPES[window] >> (4 * seat)) & 0xF;
        return (star(seat, cell) & ~(0xF << (4 * axis))) | (shape << (4 * axis));
    }

    static int step(int axis) {
        return STEPS[axis];
    }

    /** How many cells are active, which is where either seat would make an open two or more. */
    int activeCount() {
        if (activeCount == STALE) {
            activeCount = list(MAYBE_ACTIVE, OPEN_TWOS, active);
        }
        return activeCount;
    }

    /** Writes the active cells, and returns the index after the last. */
    int listActive(int[] out, int from) {
        System.arraycopy(active, 0, out, from, activeCount());
        return from + activeCount;
    }

    int active(int index) {
        return active[index];
    }

    /** On how many cells either seat would make a four or five. */
    int foursCount() {
        if (foursCount == STALE) {
            foursCount = list(MAYBE_FOURS, FOURS, fours);
            int crosses = 0;
            int noughts = 0;
            for (int i = 0; i < foursCount; i++) {
                crosses |= 1 << Star.threat(star(0, fours[i]));
                noughts |= 1 << Star.threat(star(1, fours[i]));
            }
            threats[0] = crosses;
            threats[1] = noughts;
        }
        return foursCount;
    }

    int four(int index) {
        return fours[index];
    }

    /** Whether a seat could make this threat, which is a four or more, or a stronger one. */
    boolean has(int seat, int threat) {
        return foursCount() > 0 && threats[seat] >> threat != 0;
    }

    private int list(int set, int bits, int[] out) {
        int count = 0;
        // The first and last words hold only the border.
        for (int word = FIRST_CELL / Long.SIZE; word < sets.length / 2 - 2; word++) {
            long kept = 0;
            for (long left = sets[2 * word + set]; left != 0; left &= left - 1) {
                int cell = word * Long.SIZE + Long.numberOfTrailingZeros(left);
                int belongs = isSet(stars[cell] & bits);
                out[count] = cell;
                count += belongs;
                kept |= (long) belongs << cell;
            }
            sets[2 * word + set] = kept;
        }
        return count;
    }

    private void update(int cell, int axis, int window) {
        int shapes = SHAPES[window] & 0xFF;
        int digits = (shapes | (shapes << 12)) & ONE_AXIS;
        stars[cell] = (stars[cell] & ~(ONE_AXIS << (4 * axis))) | (digits << (4 * axis));
        sets[2 * (cell >>> 6) + MAYBE_ACTIVE] |= (long) isSet(shapes & OPEN_TWOS) << cell;
        sets[2 * (cell >>> 6) + MAYBE_FOURS] |= (long) isSet(shapes & FOURS) << cell;
    }

    /** 1 unless a number is 0. It has no branch, which the processor could not predict. */
    private static int isSet(int bits) {
        return (bits | -bits) >>> 31;
    }

    private int window(int cell, int axis) {
        return (int) Long.rotateRight(lines[line(cell, axis)], 2 * (slot(cell, axis) - Shape.REACH)) & WINDOW_MASK;
    }

    private static int line(int cell, int axis) {
        int row = (cell - FIRST_CELL) / STRIDE;
        int column = cell % STRIDE;
        return axis * 2 * STRIDE
                + (axis == 0 ? row : axis == 1 ? column : axis == 2 ? column - row + STRIDE : column + row);
    }

    private static int slot(int cell, int axis) {
        return axis == 0 ? cell % STRIDE : (cell - FIRST_CELL) / STRIDE;
    }

    private static byte[] tabulate() {
        byte[] shapes = new byte[WINDOW_MASK + 1];
        byte[] known = new byte[shapes.length];
        // Each number with a zero put between its bits.
        int[] spread = new int[1 << Shape.WINDOW];
        for (int bits = 1; bits < spread.length; bits++) {
            spread[bits] = (spread[bits >> 1] << 2) | (bits & 1);
        }
        int outer = spread.length - 1 - (1 << Shape.REACH);
        for (int low = 0; low <= outer; low++) {
            for (int high = 0; high <= outer; high++) {
                if (((low | high) & ~outer) == 0) {
                    int crosses = Shape.of(low & ~high, high, known);
                    int noughts = Shape.of(high & ~low, low, known);
                    shapes[spread[low] | spread[high] << 1] = (byte) (crosses | noughts << 4);
                }
            }
        }
        return shapes;
    }
}
