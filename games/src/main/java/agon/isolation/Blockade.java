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
            long shared = region.fillFrom(range, free);
            long secluded = free & ~shared;
            int needed = bitCount(shared) - made;
            if (bitCount(secluded) >= needed && path.length(square, secluded, 0, needed) >= needed) {
                return true;
            }
            // The opponent takes the shared square that leaves the range smallest.
            long options = movement.movesLow(square, free & ~range, 0) & shared;
            if (options == 0) {
                return false;
            }
            long smallest = -1;
            for (; options != 0; options &= options - 1) {
                long next = range | movement.spreadLow(range, 0, free ^ Long.lowestOneBit(options), 0);
                if (smallest == -1 || bitCount(next) < bitCount(smallest)) {
                    smallest = next;
                    square = Long.numberOfTrailingZeros(options);
                }
            }
            range = smallest;
            free ^= 1L << square;
        }
        return false;
    }
}
