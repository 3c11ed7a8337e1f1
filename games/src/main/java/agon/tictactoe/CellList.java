package agon.tictactoe;

import java.util.Arrays;

/**
 * The cells of a {@link ShapeBoard} on which either seat would make a certain shape or a stronger one, in no particular
 * order. There is a list for every mark, one after another, so taking a mark back only drops the last.
 */
final class CellList {
    /** The most cells that one mark can add. */
    private static final int NEIGHBOURS = 8 * Shape.REACH;

    private final int bits;

    /** Where the list before each mark starts. */
    private final int[] starts;

    private int[] cells = {};
    private int marks;
    private int start;
    private int end;

    /** A cell belongs if its stars have any of these bits. */
    CellList(int bits, int squares) {
        this.bits = bits;
        starts = new int[squares];
    }

    int size() {
        return end - start;
    }

    int get(int index) {
        return cells[start + index];
    }

    /** Writes the cells, and returns the index after the last. */
    int copyTo(int[] out, int from) {
        System.arraycopy(cells, start, out, from, size());
        return from + size();
    }

    /** Starts the list after another mark, with the cells that still belong. */
    void push(int[] stars) {
        if (end + size() + NEIGHBOURS > cells.length) {
            cells = Arrays.copyOf(cells, 2 * (end + size() + NEIGHBOURS));
        }
        int next = end;
        for (int i = start; i < end; i++) {
            int cell = cells[i];
            cells[next] = cell;
            next += belongs(stars[cell]);
        }
        starts[marks++] = start;
        start = end;
        end = next;
    }

    /** Adds a cell that belongs now, unless it did with the stars that it had before the mark. */
    void add(int cell, int starsBefore) {
        cells[end] = cell;
        end += 1 - belongs(starsBefore);
    }

    void pop() {
        end = start;
        start = starts[--marks];
    }

    /** 1 or 0. It has no branch, which the processor could not predict. */
    private int belongs(int stars) {
        int some = stars & bits;
        return (some | -some) >>> 31;
    }
}
