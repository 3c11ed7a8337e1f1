package agon.planning;

import agon.agent.Meter;
import agon.game.Evaluator;
import agon.game.Game;
import agon.game.State;
import agon.puzzle.MoveCosts;
import agon.puzzle.Reversible;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * IDA* (Korf, 1985): depth-first searches that turn back where cost plus estimate passes a bound, which rises each time
 * to the least that passed it. With a heuristic of 0 it is plain iterative deepening. It remembers only its own path.
 *
 * <p>Where moves differ in cost, hardly two paths cost the same, and the least rise would let in one node at a time. So
 * the bound rises by enough to double the work, and a search that finds a solution goes on to look for a cheaper one.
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
        double costSoFar;

        Step(int moveCodes) {
            moves = new int[moveCodes];
        }

        int lastTried() {
            return moves[tried - 1];
        }
    }

    private final Evaluator heuristic;
    private final boolean minimizesCost;
    private final int longestPlan;
    private final int moveCodes;
    private final @Nullable Reversible reversible;
    private final List<Step> path = new ArrayList<>();

    /** Null where every move counts as 1. */
    private @Nullable MoveCosts costs;

    private double nextBound;

    /** @param minimizesCost whether to look for the cheapest plan, and not for the one with the fewest moves */
    IdaStar(Game game, Evaluator heuristic, boolean minimizesCost, PlanLimits limits) {
        this.longestPlan = limits.depth();
        this.heuristic = heuristic;
        this.minimizesCost = minimizesCost;
        this.moveCodes = game.traits().moveCodes();
        this.reversible = game instanceof Reversible puzzle ? puzzle : null;
    }

    @Override
    public List<Integer> plan(State state, Meter meter) {
        costs = minimizesCost && state instanceof MoveCosts puzzle ? puzzle : null;
        double leastCost = estimate(state);
        double margin = 0;
        long lastWork = 0;
        while (Double.isFinite(leastCost) && !meter.stopped()) {
            long before = meter.nodes();
            double bound = leastCost + margin;
            List<Integer> plan = search(state, leastCost, bound, meter);
            if (!plan.isEmpty()) {
                return plan;
            }
            long work = meter.nodes() - before;
            if (costs != null) {
                margin = work < 2 * lastWork ? 2 * margin + (nextBound - bound) : margin / 2;
            }
            lastWork = work;
            leastCost = nextBound;
        }
        return List.of();
    }

    /** The cheapest solution within the bound, or no moves. Earlier searches have ruled out any below {@code leastCost}. */
    private List<Integer> search(State state, double leastCost, double firstBound, Meter meter) {
        List<Integer> best = List.of();
        double bound = firstBound;
        nextBound = Double.POSITIVE_INFINITY;
        int depth = 0;
        Step step = enter(state, 0, 0);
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
                return List.of();
            }
            double cost = step.costSoFar + (costs == null ? 1 : costs.cost(move));
            state.play(move);
            boolean solved = Puzzles.isSolved(state);
            if (repeats(state, depth) || passes(bound, cost + (solved ? 0 : estimate(state)))) {
                state.undo();
            } else if (solved) {
                best = path.stream().limit(depth + 1L).map(Step::lastTried).toList();
                if (cost <= leastCost) {
                    break;
                }
                bound = Math.nextDown(cost);
                state.undo();
            } else {
                step = enter(state, ++depth, cost);
            }
        }
        return best;
    }

    private Step enter(State state, int depth, double costSoFar) {
        if (depth == path.size()) {
            path.add(new Step(moveCodes));
        }
        Step step = path.get(depth);
        step.count = depth < longestPlan ? Puzzles.movesToTry(state, step.moves) : 0;
        step.tried = 0;
        step.costSoFar = costSoFar;
        step.key = state.key();
        return step;
    }

    /**
     * Where moves can be reversed, nearly every cycle is a move taken straight back, which is quicker to rule out. The
     * bound ends the other cycles, unless their moves can be free.
     */
    private boolean repeats(State state, int depth) {
        if (reversible == null || costs != null) {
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

    /** Where every move counts as 1, rounding up loses no solution, and saves an iteration for every fraction. */
    private double estimate(State state) {
        double estimate = Puzzles.estimate(heuristic, state);
        return costs == null ? Math.ceil(estimate - SLACK) : estimate;
    }
}
