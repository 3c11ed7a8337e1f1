package agon.isolation;

import static java.lang.Long.bitCount;

/**
 * Proves that the seat to move has lost before the board is partitioned, on boards of one word.
 *
 * <p>The mover is treated as being on all the squares that it could have reached so far, its <em>range</em>. The
 * opponent follows one path that never touches the range, so the path is legal whatever the mover does. The opponent has
 * won if that path, with what it can go on to walk in private, has as many squares as the mover can ever reach.
 */
final class Blockade {
    /** Once the squares in and next to the range outnumber the rest by more than this, a blockade is hopeless. */
    private static final int SLACK = 3;

    private final Movement movement;
    private final Region region;
    private final LongestPath path;

    Blockade(Movement movement, LongestPath path) {
        this.movement = movement;
        this.path = path;
        region = new Region(movement);
    }

    /** False says nothing about the result. Both pieces must be placed. */
    boolean beatsMover(IsolationState state) {
        int square = state.place(1 - state.seat());
        long free = state.freeLow();
        long range = state.movesLow(state.seat());
        for (int made = 0; made + bitCount(free & ~range) >= bitCount(range); made++) {
            long near = range | (movement.aroundLow(range, 0) & free);
            if (2 * bitCount(near) > made + bitCount(free) + SLACK) {
                return false;
            }
            long shared = region.fillFrom(near, free);
            long secluded = free & ~shared;
            int needed = bitCount(shared) - made;
            if (bitCount(secluded) >= needed && path.length(square, secluded, 0, needed) >= needed) {
                return true;
            }
            long options = movement.movesLow(square, free & ~range, 0) & shared;
            if (options == 0) {
                return false;
            }
            square = tightest(options, near, free);
            free ^= 1L << square;
            range |= movement.spreadLow(range, 0, free, 0);
        }
        return false;
    }

    /** Of the opponent's options, the one that leaves the mover the fewest squares within two steps of its range. */
    private int tightest(long options, long near, long free) {
        int best = Integer.MAX_VALUE;
        for (long left = options; left != 0; left &= left - 1) {
            long rest = free ^ Long.lowestOneBit(left);
            int squares = bitCount(movement.aroundLow(near & rest, 0) & rest);
            best = Math.min(best, squares * Long.SIZE + Long.numberOfTrailingZeros(left));
        }
        return best % Long.SIZE;
    }
}
