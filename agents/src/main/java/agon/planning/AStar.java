package agon.planning;

import agon.agent.Meter;
import agon.game.Evaluator;
import agon.game.Game;
import agon.game.Hashes;
import agon.game.State;
import agon.puzzle.MoveCosts;
import java.util.List;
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
    private final double costWeight;
    private final Evaluator heuristic;
    private final PlanLimits limits;
    private final int[] moves;

    AStar(Game game, double costWeight, Evaluator heuristic, PlanLimits limits) {
        this.costWeight = costWeight;
        this.heuristic = heuristic;
        this.limits = limits;
        this.moves = new int[game.traits().moveCodes()];
    }

    /**
     * A position that is reached again by a cheaper way is searched again. A* needs that to be optimal with every
     * heuristic that never overestimates, and the others need it to miss no solution within a limit on depth or moves.
     */
    @Override
    public List<Integer> plan(State start, Meter meter) {
        MoveCosts costs = costWeight > 0 && start instanceof MoveCosts puzzle ? puzzle : null;
        SearchTree tree = new SearchTree(start, costs != null, limits.megabytes());
        Frontier frontier = new Frontier();
        frontier.add(SearchTree.ROOT, 0, 0);
        while (!frontier.isEmpty() && !meter.stopped()) {
            int node = frontier.removeFirst();
            if (tree.isReplaced(node)) {
                continue;
            }
            State state = tree.goTo(node);
            if (Puzzles.isSolved(state)) {
                return tree.path(node);
            }
            if (tree.depth(node) < limits.depth()) {
                expand(node, state, costs, tree, frontier, meter);
            }
        }
        return List.of();
    }

    private void expand(
            int node, State state, @Nullable MoveCosts costs, SearchTree tree, Frontier frontier, Meter meter) {
        // Under a limit on depth, a cheap way of many moves is no substitute for a dear way of few, so both are kept.
        boolean keyHasDepth = costs != null && limits.hasDepth();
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
