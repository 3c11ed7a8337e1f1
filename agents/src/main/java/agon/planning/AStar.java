package agon.planning;

import agon.agent.Meter;
import agon.game.Evaluator;
import agon.game.Game;
import agon.game.State;
import java.util.List;

/**
 * A* (Hart, Nilsson and Raphael, 1968): graph search that always expands the waiting node of lowest f = g + h, where g
 * is the cost so far and h is the heuristic's estimate of the rest.
 *
 * <p>Three other searches are special cases of it, once g has a weight. With h = 0 it is uniform-cost search. With a
 * weight of 0 it is greedy best-first search, and with a weight of -1 and h = 0 it is depth-first search.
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
     * A position that is reached again by a shorter way is searched again. A* needs that to be optimal with every
     * heuristic that never overestimates, and the others need it to miss no solution within a limit on depth or moves.
     */
    @Override
    public List<Integer> plan(State start, Meter meter) {
        SearchTree tree = new SearchTree(start, limits.megabytes());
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
                expand(node, state, tree, frontier, meter);
            }
        }
        return List.of();
    }

    private void expand(int node, State state, SearchTree tree, Frontier frontier, Meter meter) {
        int cost = tree.depth(node) + 1;
        int count = Puzzles.movesToTry(state, moves);
        for (int i = 0; i < count && meter.visit(); i++) {
            state.play(moves[i]);
            long key = state.key();
            int known = tree.find(key);
            if (known == SearchTree.NONE || cost < tree.depth(known)) {
                double estimate = Puzzles.isSolved(state) ? 0 : Puzzles.estimate(heuristic, state);
                frontier.add(tree.add(key, node, moves[i]), (float) (costWeight * cost + estimate), (float) estimate);
            }
            state.undo();
        }
    }
}
