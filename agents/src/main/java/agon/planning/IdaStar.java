package agon.planning;

import agon.agent.Meter;
import agon.game.Evaluator;
import agon.game.Game;
import agon.game.State;
import agon.puzzle.Reversible;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * IDA* (Korf, 1985): depth-first searches that turn back where cost plus estimate passes a bound, which rises each time
 * to the least that passed it. With a heuristic of 0 it is plain iterative deepening. It remembers only its own path.
 */
final class IdaStar implements Planner {
    /** Keeps rounding from lifting an estimate that is a whole number. */
    private static final double SLACK = 1e-9;

    /** A position on the path, and how far the search has got with its moves. */
    private static final class Step {
        final int[] moves;
        int count;
        int tried;
        long key;

        Step(int moveCodes) {
            moves = new int[moveCodes];
        }

        int lastTried() {
            return moves[tried - 1];
        }
    }

    private final Evaluator heuristic;
    private final int longestPlan;
    private final int moveCodes;
    private final @Nullable Reversible reversible;
    private final List<Step> path = new ArrayList<>();
    private double nextBound;

    IdaStar(Game game, Evaluator heuristic, PlanLimits limits) {
        this.longestPlan = limits.depth();
        this.heuristic = heuristic;
        this.moveCodes = game.traits().moveCodes();
        this.reversible = game instanceof Reversible puzzle ? puzzle : null;
    }

    @Override
    public List<Integer> plan(State state, Meter meter) {
        for (double bound = estimate(state); Double.isFinite(bound) && !meter.stopped(); bound = nextBound) {
            nextBound = Double.POSITIVE_INFINITY;
            int length = search(state, bound, meter);
            if (length > 0) {
                return path.stream().limit(length).map(Step::lastTried).toList();
            }
        }
        return List.of();
    }

    /** The length of a solution within the bound, whose moves are then on the path, or 0. */
    private int search(State state, double bound, Meter meter) {
        int depth = 0;
        Step step = enter(state, 0);
        while (depth > 0 || step.tried < step.count) {
            if (step.tried == step.count) {
                state.undo();
                step = path.get(--depth);
                continue;
            }
            int move = step.moves[step.tried++];
            if (reversible != null
                    && depth > 0
                    && move == reversible.reverse(path.get(depth - 1).lastTried())) {
                continue;
            }
            if (!meter.visit()) {
                return 0;
            }
            state.play(move);
            boolean solved = Puzzles.isSolved(state);
            if (repeats(state, depth) || passes(bound, depth + 1 + (solved ? 0 : estimate(state)))) {
                state.undo();
            } else if (solved) {
                return depth + 1;
            } else {
                step = enter(state, ++depth);
            }
        }
        return 0;
    }

    private Step enter(State state, int depth) {
        if (depth == path.size()) {
            path.add(new Step(moveCodes));
        }
        Step step = path.get(depth);
        step.count = depth < longestPlan ? Puzzles.movesToTry(state, step.moves) : 0;
        step.tried = 0;
        step.key = state.key();
        return step;
    }

    /** Where moves can be reversed, nearly every cycle is a move taken straight back, which is quicker to rule out. */
    private boolean repeats(State state, int depth) {
        if (reversible == null) {
            long key = state.key();
            for (int i = depth; i >= 0; i--) {
                if (path.get(i).key == key) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean passes(double bound, double total) {
        if (total > bound && total < nextBound) {
            nextBound = total;
        }
        return total > bound;
    }

    /** Moves come in whole numbers, so rounding up loses no solution, and saves an iteration for every fraction. */
    private double estimate(State state) {
        return Math.ceil(Puzzles.estimate(heuristic, state) - SLACK);
    }
}
