package agon.expectimax;

import agon.agent.Meter;
import agon.game.Evaluator;
import agon.game.State;

/**
 * An evaluator that also has the game's rules for positions packed into a long, so that expectimax need not play and
 * undo moves. It searches the last layer itself, since that is nearly all of a tree. The game must have one seat, whose
 * moves alternate with chance. It must be {@linkplain agon.game.Conventions#evaluatesBeforeChance evaluated before
 * chance}, and have {@linkplain agon.game.Conventions#hasSimilarTranspositions similar transpositions}. A position with
 * no move is worth the evaluator's {@link #lossValue}, which must be finite.
 *
 * <p>It is only a shortcut: values and node counts must be exactly those of the search without it. So outcomes are
 * taken from the last to the first, as the search takes them, and the rounding is the same.
 */
public interface Kernel extends Evaluator {
    /** Whether this state can be packed, and so can all that follow within so many decisions. */
    boolean covers(State chance, int depth);

    long pack(State chance);

    /** The {@link State#key} of the position. */
    long key(long chance);

    /** The probability of the likeliest outcome. */
    double likeliest(long chance);

    /**
     * Adds up, for some outcomes of chance, the probability times the value of the best move that follows.
     *
     * @param threshold an outcome is included if its probability times {@code likelihood} is less than this
     */
    double lastLayer(long chance, double likelihood, double threshold, Meter meter);

    /** Writes the position after each outcome that {@link #lastLayer} leaves out, and returns how many there are. */
    int otherOutcomes(long chance, double likelihood, double threshold, long[] positions, double[] probabilities);

    /** Writes the position after each move, starting at {@code from}, and returns the index after the last. */
    int moves(long position, long[] out, int from);
}
