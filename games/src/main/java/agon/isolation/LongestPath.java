package agon.isolation;

import agon.grid.Bits;
import agon.grid.Grid;
import agon.grid.Squares;

/**
 * How many moves a piece can make with nobody in its way. The problem is NP-hard, but trying the squares with the
 * fewest exits first (Warnsdorff's rule) usually finds a path as long as the region allows, which ends the search at
 * once.
 */
final class LongestPath {
    private static final int SQUARE_BITS = 8;
    private static final int SQUARE_MASK = (1 << SQUARE_BITS) - 1;

    private final Movement movement;
    private final Region region;
    private final boolean isKnight;
    private final Squares light;

    /** The moves being tried at every level, each with its onward moves counted in its high bits. */
    private final int[] stack;

    private int stepsLeft;
    private int enough;
    private int longest;

    LongestPath(Isolation game) {
        Grid grid = game.grid();
        movement = game.movement();
        region = new Region(movement);
        isKnight = game.piece() == Piece.KNIGHT;
        light = game.light();
        stack = new int[grid.squares() * (grid.squares() + 1) / 2];
    }

    /** Sets how many positions the following calls may visit between them. */
    void allow(int steps) {
        stepsLeft = steps;
    }

    int stepsLeft() {
        return stepsLeft;
    }

    /** Whether every answer since {@link #allow} was exact. Otherwise they are the longest paths that were found. */
    boolean isExact() {
        return stepsLeft >= 0;
    }

    /** The length of the longest path from a square, or {@code cap} if that is less. */
    int length(int square, long freeLow, long freeHigh, int cap) {
        enough = cap;
        longest = stroll(square, freeLow, cap, true);
        if (longest < cap) {
            longest = Math.max(longest, stroll(square, freeLow, cap, false));
        }
        if (longest < cap) {
            extend(square, freeLow, freeHigh, 0, 0);
        }
        return longest;
    }

    /** Always stepping to the lowest free square, or always to the highest, costs next to nothing and is often enough. */
    private int stroll(int from, long free, int cap, boolean lowest) {
        long left = free;
        long exits = movement.stepsLow(from) & left;
        int length = 0;
        for (; length < cap && exits != 0; length++) {
            int square = lowest ? Long.numberOfTrailingZeros(exits) : Long.SIZE - 1 - Long.numberOfLeadingZeros(exits);
            left ^= 1L << square;
            exits = movement.stepsLow(square) & left;
        }
        return length;
    }

    private void extend(int square, long freeLow, long freeHigh, int length, int from) {
        longest = Math.max(longest, length);
        region.fill(square, freeLow, freeHigh);
        long low = region.low;
        long high = region.high;
        int most = Math.min(enough, length + bound(square, low, high));
        if (longest >= most) {
            return;
        }
        int end = Bits.list(movement.movesLow(square, low, high), movement.movesHigh(square, low, high), stack, from);
        sortByExits(from, end, low, high);
        for (int i = from; i < end && longest < most && --stepsLeft >= 0; i++) {
            int next = stack[i] & SQUARE_MASK;
            extend(next, low ^ Bits.low(next), high ^ Bits.high(next), length + 1, end);
        }
    }

    /** A path can't be longer than its region, and a knight's must change colour at every move. */
    private int bound(int square, long low, long high) {
        int size = Bits.count(low, high);
        if (!isKnight) {
            return size;
        }
        int lights = Bits.count(low & light.low(), high & light.high());
        int same = light.contains(square) ? lights : size - lights;
        return Math.min(2 * (size - same), 2 * same + 1);
    }

    private void sortByExits(int from, int end, long low, long high) {
        for (int i = from; i < end; i++) {
            int exits = movement.exits(stack[i], low, high);
            // A square with no way out ends the path, so it comes last.
            int entry = ((exits == 0 ? Byte.MAX_VALUE : exits) << SQUARE_BITS) | stack[i];
            int slot = i;
            for (; slot > from && stack[slot - 1] > entry; slot--) {
                stack[slot] = stack[slot - 1];
            }
            stack[slot] = entry;
        }
    }
}
