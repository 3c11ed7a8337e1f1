package agon.deepening;

import agon.game.State;

/** How {@link Deepening} knows {@link Negamax}, whose class is cloned for each game and heuristic. */
interface TreeSearch {
    /** The most plies below the root, extensions included. */
    int MAX_PLY = 300;

    /** Starts a decision for the seat to move. */
    void begin(State root);

    /**
     * What a move is worth to the seat that makes it. A value outside the window is only a bound, and none is to be
     * trusted once the meter has stopped.
     *
     * @param order how many moves were tried before this one
     * @param depth counts this move
     */
    double tryMove(State state, int move, int order, int depth, double alpha, double beta, int ply);

    /** How often a heuristic has been relied on. A search during which this stays the same is a proof. */
    long guesses();
}
