package agon.game;

import java.util.random.RandomGenerator;

/** A position that can be played forwards and taken back. It belongs to one thread, and allocates nothing a move. */
public interface State {
    /** The {@link #seat} when chance decides the next move. */
    int CHANCE = -1;

    /** The {@link #seat} when the match has ended. */
    int OVER = -2;

    /** Real moves are never negative. */
    int NO_MOVE = -1;

    /** Who moves next: a seat from 0, {@link #CHANCE} or {@link #OVER}. Seats need not alternate. */
    int seat();

    /**
     * Writes the legal moves into {@code out}, starting at {@code from}, always in the same order. There is at least
     * one unless the match is over.
     *
     * @return the index after the last move written
     */
    int moves(int[] out, int from);

    /**
     * Draws one of a seat's legal moves, evenly. A game may override this with a quicker way to the same move.
     *
     * @param scratch has room for {@link Traits#moveCodes} moves
     */
    default int randomMove(int[] scratch, RandomGenerator random) {
        return scratch[random.nextInt(moves(scratch, 0))];
    }

    /** How likely a legal chance move is. */
    default double probability(int move) {
        return 1;
    }

    /** Plays a move without checking it, for speed. {@link Moves} has the checked ways. */
    void play(int move);

    void undo();

    /** A well-mixed hash of the position and the seat to move, without the points earned so far. */
    long key();

    /** A seat's result once the match is over, and before then the points that it has earned, if any. */
    double score(int seat);

    /** The same position, with nothing to undo. */
    State copy();
}
