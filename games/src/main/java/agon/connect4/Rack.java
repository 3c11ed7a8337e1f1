package agon.connect4;

import agon.grid.Size;

/**
 * The geometry of the board that discs are dropped into. A set of cells is one word, in which each column goes from its
 * bottom up and ends with a spare bit. The spare bits stay clear, so a shift never joins two columns into a line.
 */
final class Rack {
    static final int LINE = 4;

    /** The four directions of a line: up, and then the three that cross the columns. */
    static final int AXES = 4;

    private final int width;
    private final int height;
    private final int stride;
    private final long bottom;
    private final long cells;

    Rack(Size size) {
        width = size.width();
        height = size.height();
        stride = height + 1;
        long lowest = 0;
        for (int column = 0; column < width; column++) {
            lowest |= cell(column, 0);
        }
        bottom = lowest;
        cells = (bottom << height) - bottom;
    }

    int width() {
        return width;
    }

    int height() {
        return height;
    }

    /** The shift that moves a set one step along an axis. */
    int step(int axis) {
        return axis == 0 ? 1 : stride + axis - 2;
    }

    long cells() {
        return cells;
    }

    /** The cells of a row, counted from the bottom. */
    long row(int row) {
        return bottom << row;
    }

    long column(int column) {
        return ((1L << height) - 1) << (column * stride);
    }

    long cell(int column, int row) {
        return 1L << (column * stride + row);
    }

    /** The lowest empty cell of each column that has one. */
    long playable(long taken) {
        return (taken + bottom) & cells;
    }

    /** The column of a set's first cell. */
    int columnOf(long set) {
        return Long.bitCount(bottom & (set ^ (set - 1))) - 1;
    }

    /** The cells that have one of a set's cells somewhere below them. */
    long above(long set) {
        // Subtracting 1 from a column changes its bits up to the lowest that is set. The spare bit stops the borrow.
        long stopped = set | row(height);
        return cells & ~(stopped ^ (stopped - bottom));
    }

    /** A cell and those below it. */
    long upTo(long cell) {
        return column(columnOf(cell)) & (2 * cell - 1);
    }

    /** The cells that would complete a line of these discs. Some of them may be taken, or off the board. */
    long threats(long discs) {
        long onTop = (discs << 1) & (discs << 2) & (discs << 3);
        return onTop | threats(discs, stride - 1) | threats(discs, stride) | threats(discs, stride + 1);
    }

    private static long threats(long discs, int step) {
        long twoBefore = (discs << step) & (discs << (2 * step));
        long twoAfter = (discs >>> step) & (discs >>> (2 * step));
        return (twoBefore & ((discs << (3 * step)) | (discs >>> step)))
                | (twoAfter & ((discs >>> (3 * step)) | (discs << step)));
    }

    /** The cells of all the lines that lie wholly within a set. */
    long onLines(long set) {
        return onLines(set, 1) | onLines(set, stride - 1) | onLines(set, stride) | onLines(set, stride + 1);
    }

    private static long onLines(long set, int step) {
        long firstTwo = lines(set, step) | (lines(set, step) << step);
        return firstTwo | (firstTwo << (2 * step));
    }

    boolean hasLine(long discs) {
        return (lines(discs, 1) | lines(discs, stride - 1) | lines(discs, stride) | lines(discs, stride + 1)) != 0;
    }

    /** The first cell of each line in one direction that lies wholly within a set. */
    static long lines(long set, int step) {
        long pairs = set & (set >>> step);
        return pairs & (pairs >>> (2 * step));
    }

    /** A set's reflection from left to right, spare bits included. */
    long mirror(long set) {
        long image = 0;
        for (int column = 0; column < width; column++) {
            image = (image << stride) | ((set >>> (column * stride)) & ((1L << stride) - 1));
        }
        return image;
    }
}
