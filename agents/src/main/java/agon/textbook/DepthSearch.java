package agon.textbook;

import agon.game.State;
import agon.trace.Tracer;
import org.jspecify.annotations.Nullable;

/** A search to a fixed depth, which counts on a {@link agon.agent.Meter} and leaves its line in a {@link Workspace}. */
interface DepthSearch {
    /** The value for the seat to move, which means nothing if the meter stopped the search. */
    double search(State state, int depth, @Nullable Tracer tracer);

    /** Whether searching deeper than the last search could change nothing. */
    boolean isFinal();
}
