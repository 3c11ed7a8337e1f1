package agon.isolation;

import agon.game.State;
import agon.grid.Grid;

/**
 * All of a position but its free squares, packed into one word so that a move saves it and an undo restores it with
 * one store. From the low end: a byte for each seat's square, one for the mover, one for its target, and four bits
 * for each seat's rank.
 */
final class PackedStatus {
    private static final int MOVER = 4;
    private static final int TARGET = 5;
    private static final int RANKS = 6 * Byte.SIZE;
    private static final int RANK_BITS = 4;

    /** No piece is placed, and seat 0 moves. */
    static final long START = withMover((1L << RANKS) - 1, 0);

    private PackedStatus() {}

    /** A seat's square, or {@link Grid#NONE} before it is placed and once it is out. */
    static int place(long status, int seat) {
        return (byte) (status >> (seat * Byte.SIZE));
    }

    static long withPlace(long status, int seat, int square) {
        int shift = seat * Byte.SIZE;
        return (status & ~(0xFFL << shift)) | ((square & 0xFFL) << shift);
    }

    /** The seat whose turn it is, even while chance decides where it lands, or {@link State#OVER}. */
    static int mover(long status) {
        return place(status, MOVER);
    }

    static long withMover(long status, int seat) {
        return withPlace(status, MOVER, seat);
    }

    /** The square aimed at while chance decides, else {@link Grid#NONE}. */
    static int target(long status) {
        return place(status, TARGET);
    }

    static long withTarget(long status, int square) {
        return withPlace(status, TARGET, square);
    }

    /** 0 while a seat is in, 1 if it went out first, 2 if second, and so on. */
    static int rank(long status, int seat) {
        return (int) (status >>> (RANKS + seat * RANK_BITS)) & ((1 << RANK_BITS) - 1);
    }

    /** Takes the seat's piece off the board. */
    static long withRank(long status, int seat, int rank) {
        return withPlace(status, seat, Grid.NONE) | ((long) rank << (RANKS + seat * RANK_BITS));
    }
}
