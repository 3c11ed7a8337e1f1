package agon.planning;

import agon.agent.Meter;
import agon.game.State;
import agon.spec.BadInput;
import agon.trace.Tracer;
import java.util.List;

/** Finds a whole solution at once. */
@FunctionalInterface
public interface Planner {
    /**
     * The moves that solve a puzzle, or none if the meter stopped the search or it ran out of positions to try. The
     * planner may leave the state anywhere.
     */
    List<Integer> plan(State state, Meter meter);

    /** The same, and gives the tracer its tree. */
    default List<Integer> plan(State state, Meter meter, Tracer tracer) {
        throw new BadInput("this planner can't show its search: trace astar, bestfirst, ucs or dfs");
    }
}
