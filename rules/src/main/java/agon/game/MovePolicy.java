package agon.game;

/**
 * An evaluator that also knows how likely each move is to be the best, which lets {@code id} search selectively. Its
 * values are the log-odds of winning.
 */
public interface MovePolicy extends Evaluator {
    /** The surprise of a move that is best half of the time. It grows by this much whenever the chance halves. */
    int BIT = 256;

    /**
     * Lists the moves that are worth a look, as {@link State#moves} does, and writes the surprise of each at the same
     * index. For a seat that {@link #isThreatened}, every move that is left out must end no better than a listed one.
     */
    int likelyMoves(State state, int[] moves, int[] surprises, int from);

    /** Whether the seat to move must answer a threat, so that the position is too sharp to be evaluated. */
    boolean isThreatened(State state);
}
