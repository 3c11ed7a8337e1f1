package agon.twenty48.champion;

import agon.game.Hashes;
import java.util.Arrays;

/** A hash map from packed boards to numbers. A solver makes billions of lookups, which is too many to box. */
final class BoardMap {
    private long[] boards;
    private float[] numbers;
    private int size;

    BoardMap(int expected) {
        boards = new long[4 * Integer.highestOneBit(expected | 1)];
        numbers = new float[boards.length];
    }

    /** A board's number, or NaN if it has none. */
    float get(long board) {
        int slot = slot(board);
        return boards[slot] == 0 ? Float.NaN : numbers[slot];
    }

    boolean contains(long board) {
        return boards[slot(board)] != 0;
    }

    /** Adds to a board's number, which starts at 0. */
    void add(long board, float amount) {
        int slot = slot(board);
        numbers[slot] += amount;
        if (boards[slot] == 0) {
            boards[slot] = board;
            if (++size > boards.length / 2) {
                grow();
            }
        }
    }

    long[] boards() {
        return Arrays.stream(boards).filter(board -> board != 0).toArray();
    }

    /** The boards with the largest numbers, of which there are at most {@code count}. */
    long[] largest(int count) {
        long[] order = new long[size];
        for (int slot = 0, found = 0; found < size; slot++) {
            if (boards[slot] != 0) {
                // Floats that are not negative sort as their bits do.
                order[found++] = (long) Float.floatToRawIntBits(numbers[slot]) << Integer.SIZE | slot;
            }
        }
        Arrays.sort(order);
        return Arrays.stream(order, Math.max(0, size - count), size)
                .map(entry -> boards[(int) entry])
                .toArray();
    }

    private int slot(long board) {
        int mask = boards.length - 1;
        int slot = (int) Hashes.mix(board) & mask;
        while (boards[slot] != board && boards[slot] != 0) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    private void grow() {
        long[] oldBoards = boards;
        float[] oldNumbers = numbers;
        boards = new long[2 * oldBoards.length];
        numbers = new float[boards.length];
        for (int old = 0; old < oldBoards.length; old++) {
            if (oldBoards[old] != 0) {
                int slot = slot(oldBoards[old]);
                boards[slot] = oldBoards[old];
                numbers[slot] = oldNumbers[old];
            }
        }
    }
}
