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
final class Uct {
    /** A puzzle played at random may never end. A playout this long is scored as it stands. */
    private static final int LONGEST_PLAYOUT = 2000;

    private final Tree tree;
    private final Meter meter;
    private final double exploration;
    private final RandomGenerator random;
    private final State state;
    private final int[] moves;
    private final double[] scores;

    // The nodes of one descent, and the seat that chose each.
    private final int[] path = new int[Limits.MAX_DEPTH + 1];
    private final int[] choosers = new int[Limits.MAX_DEPTH + 1];

    // The range of the scores seen, which scales exploration: one game shares out 1, another gives thousands.
    private double lowest = Double.POSITIVE_INFINITY;
    private double highest = Double.NEGATIVE_INFINITY;

    /** Starts a search from the state, in a tree that it clears. */
    Uct(Game game, State state, Tree tree, Meter meter, double exploration, RandomGenerator random) {
        this.state = state;
        this.tree = tree;
        this.meter = meter;
        this.exploration = exploration;
        this.random = random;
        moves = new int[game.traits().moveCodes()];
        scores = new double[game.seats()];
        choosers[0] = state.seat();
        tree.clear();
        expand(Tree.ROOT);
    }

    /** Runs the four steps once, and returns how deep in the tree it went, or 0 if the meter stopped it. */
    int simulate() {
        int depth = select();
        playOut(depth);
        if (meter.stopped()) {
            return 0;
        }
        backPropagate(depth);
        return depth;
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
            node = chance ? tree.child(node, Moves.random(state, moves, random)) : tree.bestByUcb(node, scaled);
            path[++depth] = node;
            choosers[depth] = chance ? choosers[depth - 1] : state.seat();
            state.play(tree.move(node));
        }
        return depth;
    }

    private void expand(int node) {
        tree.expand(node, moves, state.moves(moves, 0), random);
    }

    /** Plays at random to the end, notes the scores, and takes every move back up to the root. */
    private void playOut(int depth) {
        int plies = depth;
        for (; state.seat() != State.OVER && plies < LONGEST_PLAYOUT && meter.visit(); plies++) {
            state.play(Moves.random(state, moves, random));
        }
        for (int seat = 0; seat < scores.length; seat++) {
            scores[seat] = state.score(seat);
        }
        for (; plies > 0; plies--) {
            state.undo();
        }
    }

    private void backPropagate(int depth) {
        lowest = Math.min(lowest, scores[choosers[0]]);
        highest = Math.max(highest, scores[choosers[0]]);
        for (int ply = 0; ply <= depth; ply++) {
            tree.record(path[ply], scores[choosers[ply]]);
        }
    }
}
