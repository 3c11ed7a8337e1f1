package agon.expectimax;

import agon.game.State;
import agon.trace.Tracer;
import org.jspecify.annotations.Nullable;

/** The part of expectimax below the root, for one thread. */
interface Search {
    /** Begins an iteration on a position, which is valued for the seat now to move. */
    void begin(State root, @Nullable Tracer tracer);

    /**
     * The value of a move at the root, looking {@code depth} decisions ahead with that move the first. A value that is
     * at most {@code alpha} may be only an upper bound. It means nothing once the meter has stopped.
     */
    double valueOf(int move, int depth, double alpha);

    /** Whether the depth ended any line of this iteration. If not, a deeper one would see nothing new. */
    boolean sawHorizon();
}
