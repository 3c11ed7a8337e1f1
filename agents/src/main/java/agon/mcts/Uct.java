package agon.mcts;

import agon.agent.Budget;
import agon.agent.Decision;
import agon.agent.Limits;
import agon.agent.Meter;
import agon.game.Game;
import agon.game.Moves;
import agon.game.State;
import agon.trace.Traceable;
import agon.trace.Tracer;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * UCT (Kocsis and Szepesvári, 2006) for any number of seats, each of which plays for its own score, and for chance,
 * which is sampled. It is a template for {@link agon.jit.Clones}.
 */
final class Uct implements Traceable {
    /** A puzzle played at random may never end. A playout this long is scored as it stands. */
    private static final int LONGEST_PLAYOUT = 2000;

    /** A tree may never reach its {@code depth}, since matches end, so each ply of that also allows so many playouts. */
    private static final int PLAYOUTS_PER_PLY = 2000;

    private final Limits limits;
    private final double exploration;
    private final Meter meter = new Meter();
    private final Tree tree = new Tree();
    private final int[] moves;
    private final double[] scores;

    // The nodes of one descent, and the seat that chose each.
    private final int[] path = new int[Limits.MAX_DEPTH + 1];
    private final int[] choosers = new int[Limits.MAX_DEPTH + 1];

    private SplittableRandom random = new SplittableRandom(0);

    // The range of the scores seen, which scales exploration: one game shares out 1, another gives thousands.
    private double lowest;
    private double highest;

    Uct(Game game, Limits limits, double exploration) {
        this.limits = limits;
        this.exploration = exploration;
        moves = new int[game.traits().moveCodes()];
        scores = new double[game.seats()];
    }

    @Override
    public void reset(long seed) {
        random = new SplittableRandom(seed);
    }

    @Override
    public Decision decide(State own, Budget budget, @Nullable Tracer tracer) {
        // With no iterations to finish, there is no use for the time between the target and the limit.
        meter.start(new Budget(budget.targetNanos(), budget.targetNanos(), budget.stopwatch()), limits.nodes());
        tree.clear();
        expand(own, Tree.ROOT);
        choosers[0] = own.seat();
        lowest = Double.POSITIVE_INFINITY;
        highest = Double.NEGATIVE_INFINITY;
        int playouts = limits.hasDepth() ? limits.depth() * PLAYOUTS_PER_PLY : Integer.MAX_VALUE;
        int deepest = 0;
        while (!meter.stopped() && deepest <= limits.depth() && tree.visits(Tree.ROOT) < playouts) {
            deepest = Math.max(deepest, sample(own));
        }
        if (tracer != null && tree.visits(Tree.ROOT) > 0) {
            tree.report(Tree.ROOT, tracer);
        }
        int best = tree.favourite(Tree.ROOT);
        int depth = Math.min(deepest, limits.depth());
        return new Decision(tree.move(best), tree.mean(best), depth, meter.nodes(), tree.line());
    }

    /** Descends the tree, plays the match out, and credits the result to the path. Returns the path's length. */
    private int sample(State state) {
        int length = descend(state);
        int plies = length;
        while (state.seat() != State.OVER && plies < LONGEST_PLAYOUT && meter.visit()) {
            state.play(Moves.random(state, moves, random));
            plies++;
        }
        for (int seat = 0; seat < scores.length; seat++) {
            scores[seat] = state.score(seat);
        }
        for (int ply = 0; ply < plies; ply++) {
            state.undo();
        }
        if (meter.stopped()) {
            return 0;
        }
        lowest = Math.min(lowest, scores[choosers[0]]);
        highest = Math.max(highest, scores[choosers[0]]);
        for (int ply = 0; ply <= length; ply++) {
            tree.record(path[ply], scores[choosers[ply]]);
        }
        return length;
    }

    private int descend(State state) {
        double scaled = exploration * (highest > lowest ? highest - lowest : 1);
        int node = Tree.ROOT;
        int length = 0;
        while (state.seat() != State.OVER && length < Limits.MAX_DEPTH) {
            if (tree.isLeaf(node) && tree.visits(node) > 0) {
                expand(state, node);
            }
            if (tree.isLeaf(node) || !meter.visit()) {
                break;
            }
            boolean chance = state.seat() == State.CHANCE;
            node = chance ? tree.child(node, Moves.random(state, moves, random)) : tree.promising(node, scaled);
            length++;
            path[length] = node;
            choosers[length] = chance ? choosers[length - 1] : state.seat();
            state.play(tree.move(node));
        }
        return length;
    }

    /** Shuffles the moves, since they are first tried in order. */
    private void expand(State state, int node) {
        int count = state.moves(moves, 0);
        for (int i = count - 1; i > 0; i--) {
            int other = random.nextInt(i + 1);
            int move = moves[i];
            moves[i] = moves[other];
            moves[other] = move;
        }
        tree.expand(node, moves, count);
    }
}
