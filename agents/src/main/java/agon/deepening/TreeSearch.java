package agon.deepening;

import agon.game.State;
import agon.trace.Tracer;
import org.jspecify.annotations.Nullable;

/** How {@link Deepening} knows {@link Negamax}, whose class is cloned for each game and heuristic. */
interface TreeSearch {
    /** How hard to look at a move at first. The later it comes in the order, the less it is expected to matter. */
    enum Effort {
        FULL,
        SCOUT,
        REDUCED
    }

    /** Starts a decision for the seat to move. */
    void begin(State root, @Nullable Tracer tracer);

    /**
     * What a move is worth to the seat that makes it. A value outside the window is only a bound. If the meter
     * stops, it is {@code alpha}, unless the move had already been shown to be worth more.
     *
     * @param depth counts this move
     */
    double tryMove(State state, int move, Effort effort, int depth, double alpha, double beta, int ply);

    /** How often a heuristic has been relied on. A search during which this stays the same is a proof. */
    long guesses();
}
