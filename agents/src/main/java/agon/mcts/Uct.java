package agon.mcts;

import agon.agent.Limits;
import agon.agent.Meter;
import agon.game.Game;
import agon.game.Moves;
import agon.game.State;
import java.util.random.RandomGenerator;

/**
 * UCT (Kocsis and Szepesvári, 2006): Monte Carlo tree search that selects by upper confidence bounds. Each seat plays
 * for its own final score, and chance is sampled.
 */
sealed class Uct permits ProvingUct {
    private final Playout playout;
    final State state;
    final Tree tree;
    final Meter meter;
    private final double exploration;
    private final RandomGenerator random;
    private final int[] moves;

    // The nodes of one descent, and the seat that chose each.
    final int[] path = new int[Limits.MAX_DEPTH + 1];
    private final int[] choosers = new int[Limits.MAX_DEPTH + 1];

    // The range of the scores seen, which scales exploration: one game shares out 1, another gives thousands.
    private double lowest = Double.POSITIVE_INFINITY;
    private double highest = Double.NEGATIVE_INFINITY;

    /** Starts a search from the state, in a tree that it clears. */
    Uct(Game game, State state, Tree tree, Meter meter, Playout playout, double exploration, RandomGenerator random) {
        this.playout = playout;
        this.state = state;
        this.tree = tree;
        this.meter = meter;
        this.exploration = exploration;
        this.random = random;
        moves = new int[game.traits().moveCodes()];
        choosers[0] = state.seat();
        tree.clear();
        expand(Tree.ROOT);
    }

    /** Runs the four steps once, and returns how deep in the tree it went, or 0 if the meter stopped it. */
    int simulate() {
        int depth = select();
        double[] scores = playout.scores(state, random);
        ascend(depth);
        if (meter.stopped()) {
            return 0;
        }
        backPropagate(depth, scores);
        return depth;
    }

    /** Whether more simulations could not change the answer. */
    boolean isSolved() {
        return false;
    }

    /** The child of the root whose move is to be played. */
    int best() {
        return tree.mostVisited(Tree.ROOT);
    }

    double value(int best) {
        return tree.mean(best);
    }

    /** Plays down the tree to a node that has not been visited, and returns its depth. */
    private int select() {
        double scaled = exploration * (highest > lowest ? highest - lowest : 1);
        int node = Tree.ROOT;
        int depth = 0;
        while (state.seat() != State.OVER && depth < Limits.MAX_DEPTH) {
            if (tree.isLeaf(node) && tree.visits(node) > 0) {
                expand(node);
            }
            if (tree.isLeaf(node) || !meter.visit()) break;
            boolean chance = state.seat() == State.CHANCE;
            node = chance ? tree.child(node, Moves.random(state, moves, random)) : choose(node, scaled);
            path[++depth] = node;
            choosers[depth] = chance ? choosers[depth - 1] : state.seat();
            state.play(tree.move(node));
        }
        return depth;
    }

    int choose(int node, double exploration) {
        return tree.bestByUcb(node, exploration);
    }

    final void expand(int node) {
        tree.expand(node, moves, state.moves(moves, 0), random);
    }

    /** Takes the descent back, up to the root. */
    void ascend(int depth) {
        for (int ply = depth; ply > 0; ply--) {
            state.undo();
        }
    }

    /** Adds the scores to each node of the descent. */
    private void backPropagate(int depth, double[] scores) {
        lowest = Math.min(lowest, scores[choosers[0]]);
        highest = Math.max(highest, scores[choosers[0]]);
        for (int ply = depth; ply >= 0; ply--) {
            tree.record(path[ply], scores[choosers[ply]]);
        }
    }
}
