package agon.game;

/**
 * What a game of two seats can tell a search beyond its rules, whatever the heuristic. Every answer is optional. An
 * instance belongs to one thread, and its answers depend on the position alone.
 */
public interface Tactics {
    /** The {@link #exactResult} of a position that needs a search. */
    int UNKNOWN = 0;

    /** For {@link #lookahead}, an {@link #orderingScore} this much higher should mean a proof about a third as long. */
    int SCORE_SCALE = 60;

    Tactics NONE = new Tactics() {};

    /** Whether the same moves can usually be played in another order, as where stones are placed. */
    default boolean transposesOften() {
        return true;
    }

    /** True only for a legal move. It lets a search try a move that did well elsewhere before it lists any. */
    default boolean isLegal(State state, int move) {
        return false;
    }

    /**
     * Lists moves as {@link State#moves} does, but may leave out any that is sure to end no better than one that is
     * listed. If the opponent threatens to win, for example, only the defences need be listed.
     */
    default int candidates(State state, int[] out, int from) {
        return state.moves(out, from);
    }

    /** The best end that the seat to move might still reach against best play: -1 for a loss, 0 a draw, 1 a win. */
    default int bestCase(State state) {
        return 1;
    }

    /** A quick guess at how good a legal move is, so that the solver tries the best first. */
    default int orderingScore(State state, int move) {
        return 0;
    }

    /**
     * How many rounds of reply and answer the solver should look at before it picks a move, given the best of their
     * ordering scores. It pays only where a proof will be long, and only in a game whose seats alternate.
     */
    default int lookahead(State state, int bestScore) {
        return 0;
    }

    /**
     * The exact result, where the game can find it faster than a search could.
     *
     * @return the plies left with best play, or a bound above them: positive if the seat to move wins, negative if it loses
     */
    default int exactResult(State state) {
        return UNKNOWN;
    }

    /** How many positions the latest {@link #exactResult} visited. */
    default int nodesVisited() {
        return 0;
    }

    /** A move that wins by a strategy which needs no search, or {@link State#NO_MOVE}. */
    default int winningMove(State state) {
        return State.NO_MOVE;
    }
}
