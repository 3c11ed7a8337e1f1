package agon.planning;

import agon.agent.Meter;
import agon.game.Evaluator;
import agon.game.Game;
import agon.game.State;
import java.util.List;

/** Graph search that always expands the waiting node of lowest priority. Four textbook searches are orders for it. */
final class BestFirst implements Planner {
    enum Order {
        /** Depth-first search. */
        DEEPEST,
        /** Greedy best-first search. */
        ESTIMATE,
        /** A*, or with a heuristic of 0, uniform-cost search. */
        COST_PLUS_ESTIMATE;

        /** Above any depth that fits in memory, and still exact as a float. */
        private static final int DEEPER_THAN_ANY = 1 << 24;

        double priority(int cost, double estimate) {
            return switch (this) {
                case DEEPEST -> Math.max(0, DEEPER_THAN_ANY - cost);
                case ESTIMATE -> estimate;
                case COST_PLUS_ESTIMATE -> cost + estimate;
            };
        }
    }

    private final Order order;
    private final Evaluator heuristic;
    private final Bounds bounds;
    private final int[] moves;

    BestFirst(Game game, Order order, Evaluator heuristic, Bounds bounds) {
        this.order = order;
        this.heuristic = heuristic;
        this.bounds = bounds;
        this.moves = new int[game.traits().moveCodes()];
    }

    /**
     * A position that is reached again by a shorter way is searched again. A* needs that to be optimal with every
     * heuristic that never overestimates, and the others to miss no solution within a limit on depth or moves.
     */
    @Override
    public List<Integer> plan(State start, Meter meter) {
        SearchTree tree = new SearchTree(start, bounds.megabytes());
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
            if (tree.depth(node) < bounds.depth()) {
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
                frontier.add(tree.add(key, node, moves[i]), (float) order.priority(cost, estimate), (float) estimate);
            }
            state.undo();
        }
    }
}
