package agon.expectimax;

import agon.agent.Meter;
import agon.agent.Values;
import agon.game.Evaluator;
import agon.game.State;
import agon.trace.Tracer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Expectimax for two seats, with alpha-beta at decisions and value bounds at chance, after Ballard's *-minimax (1983).
 * It finds the value that {@link Expectimax} does. It is a template for {@link agon.jit.Clones}.
 *
 * <p>Ballard bounds an unsearched outcome by a win and a loss. Those are too far from any heuristic to prune much, so
 * here every outcome is first searched within the window of its parent, which is cheap and gives a far closer bound.
 */
final class PrunedExpectimax implements Search {
    private static final double ALL = Double.POSITIVE_INFINITY;

    // Added to a position's key, for the three things that the cache may know of it.
    private static final long AT_LEAST = 0;
    private static final long AT_MOST = 0x5555_5555_5555_5555L;
    private static final long BEST_MOVE = ~AT_MOST;

    private final Evaluator evaluator;
    private final Values values;
    private final double cutoff;
    private final Cache cache;
    private final Meter meter;
    private final int moveCodes;

    private State state;
    private int seat;
    private @Nullable Tracer tracer;
    private boolean sawHorizon;

    /** Counts the lines that the cutoff has ended, directly or through the cache. */
    private long cuts;

    private Frame[] frames = new Frame[0];

    PrunedExpectimax(Worker worker) {
        evaluator = worker.evaluator();
        values = new Values(worker.game());
        cutoff = worker.cutoff();
        cache = worker.cache();
        meter = worker.meter();
        moveCodes = worker.game().traits().moveCodes();
        state = worker.game().start();
    }

    @Override
    public void begin(State root, @Nullable Tracer tracer) {
        this.tracer = tracer;
        state = root;
        seat = root.seat();
        sawHorizon = false;
    }

    @Override
    public double valueOf(int move, int depth, double alpha) {
        return after(move, depth - 1, 1, 1, alpha, ALL);
    }

    @Override
    public boolean sawHorizon() {
        return sawHorizon;
    }

    /** A result of at most {@code alpha} is an upper bound, and one of at least {@code beta} a lower bound. */
    private double after(int move, int depth, double likelihood, int ply, double alpha, double beta) {
        if (!meter.visit()) {
            return 0;
        }
        if (tracer != null) {
            tracer.enter(move, alpha, beta);
        }
        state.play(move);
        int mover = state.seat();
        double value;
        if (mover == State.OVER) {
            value = values.end(state, seat, ply);
        } else if (mover == State.CHANCE) {
            value = mean(depth, likelihood, ply, alpha, beta);
        } else if (depth == 0 || likelihood < cutoff) {
            sawHorizon |= likelihood >= cutoff;
            cuts += depth > 0 ? 1 : 0;
            value = Values.bounded(evaluator.value(state, seat));
        } else {
            value = cachedBest(depth, likelihood, ply, alpha, beta);
        }
        state.undo();
        if (tracer != null) {
            tracer.leave(value);
        }
        return value;
    }

    private double cachedBest(int depth, double likelihood, int ply, double alpha, double beta) {
        long key = Cache.vary(state.key(), depth);
        double atLeast = recall(key + AT_LEAST, likelihood);
        double atMost = recall(key + AT_MOST, likelihood);
        if (atLeast >= beta || atLeast == atMost) {
            return atLeast;
        }
        if (atMost <= alpha) {
            return atMost;
        }
        long cutsBefore = cuts;
        double value = best(depth, likelihood, ply, alpha, beta);
        int reach = cuts == cutsBefore ? Cache.DEEPEST : reach(likelihood);
        if (value > alpha && !meter.stopped()) {
            cache.put(key + AT_LEAST, reach, value);
        }
        if (value < beta && !meter.stopped()) {
            cache.put(key + AT_MOST, reach, value);
        }
        return value;
    }

    /**
     * A piece that slips lands where another move aims, so one position comes up on lines of very different likelihood.
     * What the cutoff left of it on an unlikely line must not answer for a likely one.
     */
    private double recall(long key, double likelihood) {
        double value = cache.get(key, Cache.DEEPEST);
        if (Double.isNaN(value) && cutoff > 0) {
            value = cache.get(key, reach(likelihood));
            cuts += Double.isNaN(value) ? 0 : 1;
        }
        return value;
    }

    /** How far the cutoff lets a line go on: the number of times that its likelihood can halve. */
    private int reach(double likelihood) {
        return Math.min(Math.getExponent(likelihood / cutoff), Cache.DEEPEST - 1);
    }

    private double best(int depth, double likelihood, int ply, double alpha, double beta) {
        Frame frame = frameAt(ply);
        long hintKey = state.key() + BEST_MOVE;
        double hint = cache.get(hintKey, 0);
        int count = frame.list(state, Double.isNaN(hint) ? frame.killer : (int) hint);
        boolean maximizing = state.seat() == seat;
        double best = maximizing ? -ALL : ALL;
        for (int i = 0; i < count && (maximizing ? best < beta : best > alpha); i++) {
            double low = maximizing ? Math.max(alpha, best) : alpha;
            double high = maximizing ? beta : Math.min(beta, best);
            double value = after(frame.moves[i], depth - 1, likelihood, ply + 1, low, high);
            if (maximizing ? value > best : value < best) {
                best = value;
                frame.killer = frame.moves[i];
            }
        }
        cache.put(hintKey, 0, frame.killer);
        return best;
    }

    private double mean(int depth, double likelihood, int ply, double alpha, double beta) {
        Frame frame = frameAt(ply);
        int count = frame.list(state, State.NO_MOVE);
        for (int i = 0; i < count; i++) {
            frame.probabilities[i] = state.probability(frame.moves[i]);
            double value = after(frame.moves[i], depth, likelihood * frame.probabilities[i], ply + 1, alpha, beta);
            // A leaf's value is exact wherever it falls.
            frame.atLeast[i] = value > alpha || depth == 0 ? value : -Values.WIN;
            frame.atMost[i] = value < beta || depth == 0 ? value : Values.WIN;
        }
        while (true) {
            double atLeast = frame.mean(frame.atLeast, count);
            double atMost = frame.mean(frame.atMost, count);
            int open = frame.likeliestOpen(count);
            if (atLeast >= beta || open < 0) {
                return atLeast;
            }
            if (atMost <= alpha) {
                return atMost;
            }
            double exact = after(frame.moves[open], depth, likelihood * frame.probabilities[open], ply + 1, -ALL, ALL);
            frame.atLeast[open] = exact;
            frame.atMost[open] = exact;
        }
    }

    private Frame frameAt(int ply) {
        while (ply >= frames.length) {
            frames = Arrays.copyOf(frames, frames.length + 1);
            frames[frames.length - 1] = new Frame(moveCodes);
        }
        return frames[ply];
    }
}
