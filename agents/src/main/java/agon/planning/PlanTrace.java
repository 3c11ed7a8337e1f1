package agon.planning;

import agon.agent.Values;
import agon.game.Evaluator;
import agon.game.Game;
import agon.game.State;
import agon.trace.TraceNode;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * The tree of a finished {@link AStar} search, for people to read. A large one keeps the nodes that were found first, and
 * those along the plan.
 */
final class PlanTrace {
    /** Whatever writes or draws a trace recurses, and a depth-first plan can have thousands of moves. */
    private static final int DEEPEST = 200;

    private final Game game;
    private final SearchTree tree;
    private final Evaluator heuristic;
    private final double costWeight;

    /** The nodes in the order in which they left the frontier. */
    private final IntStream.Builder expansions = IntStream.builder();

    PlanTrace(Game game, SearchTree tree, Evaluator heuristic, double costWeight) {
        this.game = game;
        this.tree = tree;
        this.heuristic = heuristic;
        this.costWeight = costWeight;
    }

    void expanded(int node) {
        expansions.add(node);
    }

    /** @param goal the end of the plan, or {@link SearchTree#NONE} */
    TraceNode build(int goal, int maxSize) {
        int[] order = new int[tree.size()];
        int[] expanded = expansions.build().toArray();
        for (int i = 0; i < expanded.length; i++) {
            order[expanded[i]] = i + 1;
        }
        BitSet opened = opened(goal, maxSize);
        int[] below = new int[tree.size()];
        Map<Integer, List<TraceNode>> children = new HashMap<>();
        // A node is younger than its parent, so going backwards builds each after all of its children.
        for (int node = tree.size() - 1; node > SearchTree.ROOT; node--) {
            int parent = tree.parent(node);
            below[parent] += 1 + below[node];
            if (opened.get(parent)) {
                TraceNode built = node(node, order[node], below[node], children.getOrDefault(node, List.of()));
                children.computeIfAbsent(parent, first -> new ArrayList<>()).add(0, built);
            }
        }
        return node(SearchTree.ROOT, 1, below[SearchTree.ROOT], children.getOrDefault(SearchTree.ROOT, List.of()));
    }

    /** The nodes whose children are shown. */
    private BitSet opened(int goal, int maxSize) {
        BitSet opened = new BitSet();
        for (int node = SearchTree.ROOT + 1; node < Math.min(tree.size(), Math.max(2, maxSize)); node++) {
            opened.set(tree.parent(node), tree.depth(node) <= DEEPEST);
        }
        for (int node = goal; node != SearchTree.NONE; node = tree.parent(node)) {
            opened.set(node, tree.depth(node) < DEEPEST);
        }
        return opened;
    }

    private TraceNode node(int node, int order, int below, List<TraceNode> children) {
        State state = tree.goTo(node);
        boolean isGoal = Puzzles.isSolved(state);
        double estimate = isGoal ? 0 : Puzzles.estimate(heuristic, state);
        double priority = costWeight * tree.cost(node) + estimate;
        String label = "f " + Values.describe(priority) + " (g " + Values.describe(tree.cost(node)) + ", h "
                + Values.describe(estimate) + ")" + (order > 0 ? " #" + order : "");
        return new TraceNode(
                node == SearchTree.ROOT ? null : game.name(tree.move(node)),
                null,
                isGoal ? "goal" : order > 0 ? "expanded" : "frontier",
                List.of(priority),
                "exact",
                null,
                null,
                0,
                false,
                false,
                children.isEmpty() ? below : 0,
                label,
                children);
    }
}
