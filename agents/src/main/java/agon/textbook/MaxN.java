package agon.textbook;

import agon.agent.Limits;
import agon.agent.Meter;
import agon.agent.Payoffs;
import agon.agent.Values;
import agon.game.Evaluator;
import agon.game.Game;
import agon.game.State;
import agon.trace.Tracer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Max-n: a position is worth a vector with an entry for each seat, and each seat picks the move that is best for its
 * own entry. Chance averages. It prunes as Korf (1991) does, and is a template for {@link agon.jit.Clones}.
 */
final class MaxN implements DepthSearch {
    private final Values values;
    private final Evaluator evaluator;
    private final Meter meter;
    private final Workspace workspace;
    private final boolean mayPrune;
    private final int seats;
    private final @Nullable Payoffs payoffs;
    private final Payoffs.Bounds bounds;

    /** The vector of the node at each ply, followed by the searcher's value before it was turned into a share. */
    private final double[][] vectors;

    private @Nullable Tracer tracer;
    private int searcher;
    private int depth;
    private boolean prunes;
    private boolean reachedHorizon;

    MaxN(Game game, Evaluator evaluator, Limits limits, boolean prunes, Meter meter, Workspace workspace) {
        this.values = new Values(game);
        this.evaluator = evaluator;
        this.meter = meter;
        this.workspace = workspace;
        this.mayPrune = prunes;
        seats = game.seats();
        payoffs = game instanceof Payoffs known ? known : null;
        bounds = payoffs == null ? Shares.BOUNDS : payoffs.bounds();
        vectors = new double[Math.min(limits.depth(), Limits.MAX_DEPTH) + 1][seats + 1];
    }

    @Override
    public double search(State state, int depth, @Nullable Tracer tracer) {
        this.tracer = tracer;
        this.depth = depth;
        searcher = state.seat();
        reachedHorizon = false;
        // A game's own bounds hold at its ends, and say nothing of a formula's values short of them.
        prunes = mayPrune && (payoffs == null || depth >= payoffs.height());
        return visit(state, State.NO_MOVE, 0, State.CHANCE, 0)[seats];
    }

    @Override
    public boolean isFinal() {
        return !reachedHorizon;
    }

    /** @param secured what {@code parent}, the seat that moved last, can already get by another move */
    private double[] visit(State state, int lastMove, int ply, int parent, double secured) {
        if (tracer != null) {
            tracer.enter(lastMove);
        }
        workspace.clearLine(ply);
        double[] vector = vectors[ply];
        if (state.seat() == State.OVER || ply == depth) {
            judge(state, ply, vector);
        } else if (state.seat() == State.CHANCE) {
            average(state, ply, vector);
        } else {
            choose(state, ply, enough(state.seat(), ply, parent, secured), vector);
        }
        if (tracer != null && !meter.stopped()) {
            tracer.leave(Arrays.copyOf(vector, seats));
        }
        return vector;
    }

    /**
     * The entry at which a seat can stop looking. Immediate pruning: nothing could be better. Shallow pruning: what
     * that leaves of the sum is no more than the parent has secured, so the parent will not come here.
     */
    private double enough(int mover, int ply, int parent, double secured) {
        if (!prunes) {
            return Double.POSITIVE_INFINITY;
        }
        double immediate = payoffs == null ? Shares.win(ply + 1, seats) : bounds.most();
        if (parent == State.CHANCE || parent == mover) {
            return immediate;
        }
        return Math.min(immediate, bounds.sum() - (seats - 2) * bounds.least() - secured);
    }

    private void choose(State state, int ply, double enough, double[] best) {
        int mover = state.seat();
        int[] moves = workspace.moves(ply);
        int count = state.moves(moves, 0);
        best[mover] = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < count && best[mover] < enough && meter.visit(); i++) {
            state.play(moves[i]);
            double[] child = visit(state, moves[i], ply + 1, mover, best[mover]);
            state.undo();
            if (child[mover] > best[mover]) {
                System.arraycopy(child, 0, best, 0, best.length);
                workspace.improveLine(ply, moves[i]);
            }
        }
    }

    private void average(State state, int ply, double[] mean) {
        int[] moves = workspace.moves(ply);
        int count = state.moves(moves, 0);
        Arrays.fill(mean, 0);
        double likeliest = 0;
        for (int i = 0; i < count && meter.visit(); i++) {
            double probability = state.probability(moves[i]);
            state.play(moves[i]);
            double[] child = visit(state, moves[i], ply + 1, State.CHANCE, 0);
            state.undo();
            for (int entry = 0; entry < mean.length; entry++) {
                mean[entry] += probability * child[entry];
            }
            if (probability > likeliest) {
                likeliest = probability;
                workspace.improveLine(ply, moves[i]);
            }
        }
    }

    private void judge(State state, int ply, double[] vector) {
        reachedHorizon |= state.seat() != State.OVER;
        for (int seat = 0; seat < seats; seat++) {
            vector[seat] = values.isSettled(state, seat)
                    ? values.end(state, seat, ply)
                    : Values.bounded(evaluator.value(state, seat));
        }
        vector[seats] = vector[searcher];
        if (payoffs == null) {
            Shares.divide(vector, seats);
        }
    }
}
