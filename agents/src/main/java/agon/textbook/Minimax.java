package agon.textbook;

import agon.agent.Limits;
import agon.agent.Meter;
import agon.agent.Values;
import agon.game.Evaluator;
import agon.game.Game;
import agon.game.State;
import agon.trace.Tracer;
import org.jspecify.annotations.Nullable;

/**
 * Minimax, with or without alpha-beta pruning. The searching seat maximises; every other seat, and chance, minimises,
 * which with three or more seats is the paranoid search. It is a template for {@link agon.jit.Clones}.
 */
final class Minimax implements DepthSearch {
    private final Values values;
    private final Evaluator evaluator;
    private final Meter meter;
    private final Workspace workspace;
    private final boolean prunes;

    /** Whether to prune exactly as the books do, to be followed by hand: moves in list order, and all wins equal. */
    private final boolean byTheBook;

    private @Nullable Tracer tracer;
    private int searcher;
    private int depth;
    private boolean prefersSooner;
    private boolean reachedHorizon;
    private boolean won;

    Minimax(Game game, Evaluator evaluator, Limits limits, boolean prunes, Meter meter, Workspace workspace) {
        this.values = new Values(game);
        this.evaluator = evaluator;
        this.meter = meter;
        this.workspace = workspace;
        this.prunes = prunes;
        this.byTheBook = prunes && limits.hasDepth();
    }

    @Override
    public double search(State state, int depth, @Nullable Tracer tracer) {
        this.tracer = tracer;
        this.depth = depth;
        searcher = state.seat();
        reachedHorizon = false;
        prefersSooner = !byTheBook;
        double value = visit(state, State.NO_MOVE, 0, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
        if (byTheBook && Values.isDecided(value) && !meter.stopped()) {
            value = measure(state, value > 0);
        }
        won = value > Values.DECIDED;
        return value;
    }

    @Override
    public boolean isFinal() {
        return won || !reachedHorizon;
    }

    /** Finds the quickest win or the longest resistance. The books don't, so this is neither traced nor counted. */
    private double measure(State state, boolean wins) {
        tracer = null;
        prefersSooner = true;
        long counted = meter.nodes();
        double value = wins
                ? visit(state, State.NO_MOVE, 0, Values.DECIDED, Double.POSITIVE_INFINITY)
                : visit(state, State.NO_MOVE, 0, Double.NEGATIVE_INFINITY, -Values.DECIDED);
        meter.add(counted - meter.nodes());
        return value;
    }

    private double visit(State state, int lastMove, int ply, double alpha, double beta) {
        if (tracer != null) {
            tracer.enter(lastMove, alpha, beta);
        }
        workspace.clearLine(ply);
        double value;
        if (values.isSettled(state, searcher)) {
            value = values.end(state, searcher, prefersSooner ? ply : 0);
        } else if (ply == depth) {
            reachedHorizon = true;
            value = Values.bounded(evaluator.value(state, searcher));
        } else {
            value = best(state, ply, alpha, beta);
        }
        if (tracer != null && !meter.stopped()) {
            tracer.leave(value);
        }
        return value;
    }

    private double best(State state, int ply, double alpha, double beta) {
        boolean maximises = state.seat() == searcher;
        int[] moves = workspace.moves(ply);
        int count = state.moves(moves, 0);
        if (prunes && !byTheBook) {
            putFirst(workspace.lastBest(ply), moves, count);
        }
        double best = maximises ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
        for (int i = 0; i < count && alpha < beta && meter.visit(); i++) {
            state.play(moves[i]);
            double value = visit(state, moves[i], ply + 1, alpha, beta);
            state.undo();
            if (maximises ? value > best : value < best) {
                best = value;
                workspace.improveLine(ply, moves[i]);
                if (prunes && maximises) {
                    alpha = Math.max(alpha, value);
                } else if (prunes) {
                    beta = Math.min(beta, value);
                }
            }
        }
        return best;
    }

    /** The killer heuristic: what was best in the last position at this ply is likely to prune here too. */
    private static void putFirst(int killer, int[] moves, int count) {
        for (int i = 1; i < count; i++) {
            if (moves[i] == killer) {
                moves[i] = moves[0];
                moves[0] = killer;
                return;
            }
        }
    }
}
