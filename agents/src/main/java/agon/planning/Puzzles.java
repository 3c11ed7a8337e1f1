package agon.planning;

import agon.agent.Values;
import agon.game.Evaluator;
import agon.game.State;
import agon.puzzle.Unordered;

/** What every planner asks of a position. */
final class Puzzles {
    private Puzzles() {}

    /** Writes the moves worth trying, and counts them. */
    static int movesToTry(State state, int[] out) {
        return state instanceof Unordered unordered ? unordered.sufficientMoves(out, 0) : state.moves(out, 0);
    }

    static boolean isSolved(State state) {
        return state.score(0) > 0 && state.seat() == State.OVER;
    }

    /** A heuristic's estimate of the cost that is left. An evaluator gives its negative, so that higher is better. */
    static double estimate(Evaluator heuristic, State state) {
        return Math.max(0, -Values.bounded(heuristic.value(state, 0)));
    }
}
