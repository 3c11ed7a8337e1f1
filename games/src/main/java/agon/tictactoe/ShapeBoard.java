package agon.tictactoe;

import agon.grid.Grid;
import java.util.Arrays;
import java.util.stream.IntStream;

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
    static final int OPEN_TWOS = 0xCCCC_CCCC;

    /** Every second bit. The bits of a mark's neighbours alternate between the two lists. */
    private static final long EVEN_BITS = 0x5555_5555_5555_5555L;

    private static final int ONE_AXIS = 0x000F_000F;
    private static final int[] STEPS = {1, STRIDE, STRIDE + 1, STRIDE - 1};
    private static final int FIRST_CELL = (Shape.REACH + 1) * STRIDE;

    /** How many cells lie between the first and the last that one mark can change. */
    private static final int NEARBY = 2 * Shape.REACH * (STRIDE + 1) + 1;

    private static final int WINDOW_MASK = (1 << (2 * Shape.WINDOW)) - 1;

    /** For each window, the shapes of X and of O as two hexadecimal digits. Both are dead unless the middle is free. */
    private static final byte[] SHAPES = tabulate();

    /** For each entry of {@link #SHAPES}, its two digits in their places in the first axis of two stars. */
    private static final int[] DIGITS = IntStream.range(0, 1 << Byte.SIZE)
            .map(shapes -> (shapes | (shapes << 12)) & ONE_AXIS)
            .toArray();

    /** For each entry of {@link #SHAPES} and then each seat, one bit if its shape is active, and a second if it is a four. */
    private static final int[] LISTS_JOINED = IntStream.range(0, 2 << Byte.SIZE)
            .map(index -> ((index / 2) >> (4 * (index % 2))) & 0xF)
            .map(shape -> shape >= Shape.FOUR ? 0b11 : shape >= Shape.OPEN_TWO ? 0b01 : 0)
            .toArray();

    /** How far from a mark each cell within its reach is, in the order in which {@link #mark} updates them. */
    private static final int[] NEIGHBOURS = IntStream.of(STEPS)
            .flatMap(step -> IntStream.rangeClosed(-Shape.REACH, Shape.REACH).map(distance -> distance * step))
            .filter(offset -> offset != 0)
            .toArray();

    private final int width;

    /** The cell of each square. */
    private final int[] cells;

    /** Each row, column and diagonal, with two bits a square: 0 if it is free, 1 for X, 2 for O and 3 off the board. */
    private final long[] lines = new long[STEPS.length * 2 * STRIDE];

    /** The star of X in the low half, and that of O in the high half. */
    private final int[] stars;

    /** The stars that were near each mark before it was made. */
    private int[] savedStars = {};

    private int marks;

    private final CellList active;
    private final CellList fours;

    /** For each seat, a bit for each of the threats that it could make. */
    private final int[] threats = new int[2];

    private boolean areThreatsStale;

    /** The empty board. */
    ShapeBoard(Grid grid) {
        width = grid.width();
        stars = new int[2 * FIRST_CELL + grid.height() * STRIDE];
        cells = IntStream.range(0, grid.squares())
                .map(square -> FIRST_CELL + square / width * STRIDE + square % width)
                .toArray();
        active = new CellList(OPEN_TWOS, grid.squares());
        fours = new CellList(FOURS, grid.squares());
        Arrays.fill(lines, -1);
        for (int square = 0; square < grid.squares(); square++) {
            for (int axis = 0; axis < STEPS.length; axis++) {
                lines[line(cell(square), axis)] ^= 3L << (2 * slot(cell(square), axis));
            }
        }
        for (int square = 0; square < grid.squares(); square++) {
            for (int axis = 0; axis < STEPS.length; axis++) {
                update(0, cell(square), axis, window(cell(square), axis));
            }
        }
    }

    /** Loads this class and {@link Star}. Their tables would otherwise be filled during an agent's first move. */
    static void fillTables() {
        int unused = Star.kind(0);
    }

    int cell(int square) {
        return cells[square];
    }

    int square(int cell) {
        return (cell - FIRST_CELL) / STRIDE * width + cell % STRIDE;
    }

    /** Puts a seat's mark on a free cell. */
    void mark(int seat, int cell) {
        if ((marks + 1) * NEARBY > savedStars.length) {
            savedStars = Arrays.copyOf(savedStars, 2 * (marks + 1) * NEARBY);
        }
        System.arraycopy(stars, cell - NEARBY / 2, savedStars, marks * NEARBY, NEARBY);
        toggleLines(seat, cell);
        stars[cell] = 0;
        // A mark only weakens the opponent's shapes, so only the seat's own can add a cell to a list.
        long joined = updateLine(seat, cell, 0, 1)
                | (updateLine(seat, cell, 1, STRIDE) << 16)
                | (updateLine(seat, cell, 2, STRIDE + 1) << 32)
                | (updateLine(seat, cell, 3, STRIDE - 1) << 48);
        push(active, cell, joined & EVEN_BITS);
        push(fours, cell, joined & ~EVEN_BITS);
        marks++;
    }

    private void push(CellList list, int cell, long neighbours) {
        list.push(stars);
        for (long left = neighbours; left != 0; left &= left - 1) {
            int offset = NEIGHBOURS[Long.numberOfTrailingZeros(left) >> 1];
            list.add(cell + offset, savedStars[marks * NEARBY + NEARBY / 2 + offset]);
        }
    }

    /** Takes back the latest mark. Copying the old stars is several times as quick as working them out. */
    void unmark(int seat, int cell) {
        marks--;
        toggleLines(seat, cell);
        System.arraycopy(savedStars, marks * NEARBY, stars, cell - NEARBY / 2, NEARBY);
        active.pop();
        fours.pop();
    }

    int marks() {
        return marks;
    }

    private void toggleLines(int seat, int cell) {
        for (int axis = 0; axis < STEPS.length; axis++) {
            lines[line(cell, axis)] ^= (seat + 1L) << (2 * slot(cell, axis));
        }
        areThreatsStale = true;
    }

    /** Returns two bits for each of the eight cells that it updates, as {@link #update} gives them. */
    private long updateLine(int seat, int cell, int axis, int step) {
        // A line has at least REACH slots off the board, so turning its word round never joins its two ends.
        long line = Long.rotateRight(lines[line(cell, axis)], 2 * (slot(cell, axis) - 2 * Shape.REACH));
        return updateSide(seat, cell - Shape.REACH * step, axis, step, line)
                | (updateSide(seat, cell + step, axis, step, line >>> (2 * (Shape.REACH + 1))) << 8);
    }

    /** It is written out, because the JVM would not unroll a loop, and would check the bounds at every step. */
    private int updateSide(int seat, int first, int axis, int step, long line) {
        return update(seat, first, axis, (int) line)
                | (update(seat, first + step, axis, (int) (line >>> 2)) << 2)
                | (update(seat, first + 2 * step, axis, (int) (line >>> 4)) << 4)
                | (update(seat, first + 3 * step, axis, (int) (line >>> 6)) << 6);
    }

    /** Takes the window from the lowest bits, and returns the lists that the seat's new shape puts the cell in. */
    private int update(int seat, int cell, int axis, int window) {
        int shapes = SHAPES[window & WINDOW_MASK] & 0xFF;
        stars[cell] = (stars[cell] & ~(ONE_AXIS << (4 * axis))) | (DIGITS[shapes] << (4 * axis));
        return LISTS_JOINED[2 * shapes + (seat & 1)];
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

    /** The cells on which either seat would make an open two or more. */
    CellList active() {
        return active;
    }

    /** The cells on which either seat would make a four or five. */
    CellList fours() {
        return fours;
    }

    /** Whether a seat could make this threat, which is a four or more, or a stronger one. */
    boolean has(int seat, int threat) {
        if (areThreatsStale) {
            findThreats();
        }
        return threats[seat] >> threat != 0;
    }

    private void findThreats() {
        int crosses = 0;
        int noughts = 0;
        for (int i = 0; i < fours.size(); i++) {
            crosses |= 1 << Star.threat(star(0, fours.get(i)));
            noughts |= 1 << Star.threat(star(1, fours.get(i)));
        }
        threats[0] = crosses;
        threats[1] = noughts;
        areThreatsStale = false;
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
