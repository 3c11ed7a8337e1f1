package agon.planning;

import agon.agent.Meter;
import agon.game.State;
import java.util.List;

/** Finds a whole solution at once. */
@FunctionalInterface
public interface Planner {
    /**
     * The moves that solve a puzzle, or none if the meter stopped the search or it ran out of positions to try. The
     * planner may leave the state anywhere.
     */
    List<Integer> plan(State state, Meter meter);
}
