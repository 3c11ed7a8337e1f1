package agon.game;

/**
 * What a game of two seats can tell a search beyond its rules, whatever the heuristic. Every answer is optional. An
 * instance belongs to one thread, and its answers depend on the position alone.
 */
public interface Tactics {
    /** The {@link #exactResult} of a position that needs a search. */
    int UNKNOWN = 0;

    Tactics NONE = new Tactics() {};

    /** True only for a legal move. It lets a search try a move that did well elsewhere before it lists any. */
    default boolean isLegal(State state, int move) {
        return false;
    }

    /** A quick guess at how good a legal move is, so that the solver tries the best first. */
    default int orderingScore(State state, int move) {
        return 0;
    }

    /**
     * The exact result, where the game can find it faster than a search could.
     *
     * @return the plies left with best play: positive if the seat to move wins, negative if it loses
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
