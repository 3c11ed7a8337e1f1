package agon.planning;

import agon.agent.Meter;
import agon.game.Evaluator;
import agon.game.Game;
import agon.game.Hashes;
import agon.game.State;
import agon.puzzle.MoveCosts;
import agon.trace.Tracer;
import java.util.List;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A* (Hart, Nilsson and Raphael, 1968): graph search that always expands the waiting node of lowest f = g + h, where g
 * is the cost so far and h is the heuristic's estimate of the rest.
 *
 * <p>Three other searches are special cases of it, once g has a weight. With h = 0 it is uniform-cost search. With a
 * weight of 0 it is greedy best-first search, and with a weight of -1 and h = 0 it is depth-first search. Those last two
 * promise no cheap plan, so they count every move as 1.
 */
final class AStar implements Planner {
    private static final int AT_LIMIT = -2;

    private final Game game;
    private final double costWeight;
    private final Evaluator heuristic;
    private final PlanLimits limits;
    private final int[] moves;
    private int longestPlan;
    private boolean keyHasDepth;

    AStar(Game game, double costWeight, Evaluator heuristic, PlanLimits limits) {
        this.game = game;
        this.costWeight = costWeight;
        this.heuristic = heuristic;
        this.limits = limits;
        this.moves = new int[game.traits().moveCodes()];
    }

    @Override
    public List<Integer> plan(State start, Meter meter) {
        return planWithinLimit(start, meter, null);
    }

    @Override
    public List<Integer> plan(State start, Meter meter, Tracer tracer) {
        return planWithinLimit(start, meter, tracer);
    }

    /**
     * Under a limit on moves, a cheap way of many moves is no substitute for a dear way of few. So a search with costs
     * that comes up against the limit begins again, and tells apart the depths at which it reaches a position.
     */
    private List<Integer> planWithinLimit(State start, Meter meter, @Nullable Tracer tracer) {
        MoveCosts costs = costs(start);
        longestPlan = Math.min(limits.depth(), costs == null ? Integer.MAX_VALUE : costs.movesLeft());
        for (keyHasDepth = false; ; keyHasDepth = true) {
            SearchTree tree = new SearchTree(start.copy(), costs != null, limits.megabytes());
            PlanTrace trace = tracer == null ? null : new PlanTrace(game, tree, heuristic, costWeight);
            int goal = search(tree, meter, trace == null ? node -> {} : trace::expanded);
            if (goal != AT_LIMIT) {
                if (tracer != null && trace != null) {
                    tracer.finishWith(maxSize -> trace.build(goal, maxSize));
                }
                return goal == SearchTree.NONE ? List.of() : tree.path(goal);
            }
        }
    }

    /**
     * Returns the goal's node, {@link SearchTree#NONE} or {@link #AT_LIMIT}.
     *
     * <p>A position that is reached again by a cheaper way is searched again. A* needs that to be optimal with every
     * heuristic that never overestimates, and the others need it to miss no solution within a limit on depth or moves.
     */
    private int search(SearchTree tree, Meter meter, IntConsumer onExpanding) {
        Frontier frontier = new Frontier();
        frontier.add(SearchTree.ROOT, 0, 0);
        while (!frontier.isEmpty() && !meter.stopped()) {
            int node = frontier.removeFirst();
            if (tree.isReplaced(node)) {
                continue;
            }
            State state = tree.goTo(node);
            if (Puzzles.isSolved(state)) {
                return node;
            }
            if (tree.depth(node) < longestPlan) {
                onExpanding.accept(node);
                expand(node, state, tree, frontier, meter);
            } else if (costs(state) != null && !keyHasDepth) {
                return AT_LIMIT;
            }
        }
        return SearchTree.NONE;
    }

    /** Null where every move counts as 1. */
    private @Nullable MoveCosts costs(State state) {
        return costWeight > 0 && state instanceof MoveCosts puzzle ? puzzle : null;
    }

    private void expand(int node, State state, SearchTree tree, Frontier frontier, Meter meter) {
        MoveCosts costs = costs(state);
        double costSoFar = tree.cost(node);
        int count = Puzzles.movesToTry(state, moves);
        for (int i = 0; i < count && meter.visit(); i++) {
            double cost = costSoFar + (costs == null ? 1 : costs.cost(moves[i]));
            state.play(moves[i]);
            long key = keyHasDepth ? Hashes.combine(state.key(), tree.depth(node)) : state.key();
            int known = tree.find(key);
            if (known == SearchTree.NONE || cost < tree.cost(known)) {
                double estimate = Puzzles.isSolved(state) ? 0 : Puzzles.estimate(heuristic, state);
                frontier.add(tree.add(key, node, moves[i], cost), costWeight * cost + estimate, (float) estimate);
            }
            state.undo();
        }
    }
}
