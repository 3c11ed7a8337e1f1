package agon.search;

import agon.game.State;
import agon.trace.Tracer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A search to a given depth. It counts its nodes on the meter that it shares with {@link IterativeDeepening}. */
public interface DepthSearch {
    /** Forgets what it learned in earlier matches. */
    default void reset() {}

    /** Starts a decision for the seat to move. The tracer is told of every node below the root. */
    void begin(State root, @Nullable Tracer tracer);

    /**
     * The value of the root for the seat to move. If the meter stops the search, this is NaN, unless the search has
     * already found a move that is at least as good as that of the last depth.
     */
    double search(int depth);

    /** The best move of the last search that returned a value, followed by the play that is expected after it. */
    List<Integer> line();

    /** Whether no deeper search could improve on the last one, which returned this value. */
    boolean isFinal(double value);

    /**
     * Whether an agent that is given a depth should search to it at once, skipping the shallower searches.
     *
     * @param mayRunOut whether a limit on time or nodes could stop that search
     */
    boolean skipsToDepth(boolean mayRunOut);

    /** What a trace shows at the root, after a search that returned this value. */
    default double[] tracedAtRoot(double value) {
        return new double[] {value};
    }
}
