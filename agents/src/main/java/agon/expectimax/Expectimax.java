package agon.expectimax;

import agon.agent.Meter;
import agon.agent.Payoffs;
import agon.agent.Values;
import agon.game.Evaluator;
import agon.game.Scoring;
import agon.game.State;
import agon.trace.Tracer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Plain expectimax, for one seat or two. It is a template for {@link agon.jit.Clones}. */
final class Expectimax implements Search {
    // A node is on the trunk if it has so many decisions below it, and is so many times likelier than the cutoff.
    private static final int TRUNK_DEPTH = 4;
    private static final double TRUNK_ODDS = 300;

    private final Evaluator evaluator;
    private final @Nullable Kernel kernel;
    private final Values values;
    private final double cutoff;
    private final Cache cache;

    /** The dearest values again, where the flood of cheap ones can't push them out before another thread asks. */
    private final Cache trunk;

    private final Meter meter;
    private final double offset;
    private final int moveCodes;

    /** Where chance only adds to a board, as in 2048, a move is judged as well before it, at a fraction of the cost. */
    private final boolean judgesBeforeChance;

    private State state;
    private int seat;
    private @Nullable Tracer tracer;
    private boolean sawHorizon;

    /** The moves of each ply of the current line. */
    private int[][] moves = new int[0][];

    Expectimax(Worker worker) {
        evaluator = worker.evaluator();
        kernel = evaluator instanceof Kernel fused ? fused : null;
        values = new Values(worker.game());
        cutoff = worker.cutoff();
        cache = worker.cache();
        trunk = worker.trunk();
        meter = worker.meter();
        offset = worker.offset();
        moveCodes = worker.game().traits().moveCodes();
        judgesBeforeChance = worker.game().traits().scoring() == Scoring.POINTS && !(worker.game() instanceof Payoffs);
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
        return after(move, depth - 1, 1, 1);
    }

    @Override
    public boolean sawHorizon() {
        return sawHorizon;
    }

    /** {@code likelihood} is the probability of all the chance moves that lead here. */
    private double after(int move, int depth, double likelihood, int ply) {
        if (!meter.visit()) {
            return 0;
        }
        if (tracer != null) {
            tracer.enter(move);
        }
        state.play(move);
        int mover = state.seat();
        double value;
        if (mover == State.OVER) {
            value = kernel != null ? 0 : values.end(state, seat, ply);
        } else if ((depth <= 0 || likelihood < cutoff) && (mover == State.CHANCE) == judgesBeforeChance) {
            sawHorizon |= likelihood >= cutoff;
            value = Values.bounded(evaluator.value(state, seat));
        } else if (mover == State.CHANCE) {
            value = cachedMean(depth, likelihood, ply);
        } else {
            value = best(mover == seat ? 1 : -1, depth, likelihood, ply);
        }
        state.undo();
        if (tracer != null) {
            tracer.leave(value);
        }
        return value;
    }

    private double best(int sign, int depth, double likelihood, int ply) {
        int[] choices = movesAt(ply);
        int count = state.moves(choices, 0);
        double best = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < count; i++) {
            best = Math.max(best, sign * after(choices[i], depth - 1, likelihood, ply + 1));
        }
        return sign * best;
    }

    private double cachedMean(int depth, double likelihood, int ply) {
        long key = key(depth, likelihood);
        double value = cache.get(key, depth);
        if (Double.isNaN(value)) {
            boolean dear = depth >= TRUNK_DEPTH && likelihood >= TRUNK_ODDS * cutoff;
            value = dear ? trunk.get(key, depth) : value;
            value = Double.isNaN(value) ? mean(depth, likelihood, ply) : value;
            if (!meter.stopped()) {
                cache.put(key, depth, value);
                if (dear) {
                    trunk.put(key, depth, value);
                }
            }
        }
        return value;
    }

    /** Tells apart whatever else the value depends on. With no cutoff it is exact, so a deeper result won't do. */
    private long key(int depth, double likelihood) {
        long points = kernel == null ? (long) state.score(0) : 0;
        long key = Cache.vary(state.key(), points * (Cache.DEEPEST + 1) + (cutoff == 0 ? depth : 0));
        // The ways to a 2048 board are about equally likely, but a piece may reach a square by aiming or by slipping.
        return judgesBeforeChance || cutoff == 0 ? key : Cache.vary(key, Float.floatToIntBits((float) likelihood));
    }

    private double mean(int depth, double likelihood, int ply) {
        // Outcomes less probable than this have only one decision left below them, and go to the kernel.
        double limit = 0;
        double sum = 0;
        if (kernel != null && tracer == null && kernel.covers(state)) {
            double likeliest = kernel.likeliest(state);
            sawHorizon |= depth == 1 && likelihood * likeliest >= cutoff;
            limit = depth == 1 ? Double.POSITIVE_INFINITY : cutoff / likelihood;
            sum = kernel.lastLayer(state, limit, meter);
            if (likeliest < limit) {
                return sum;
            }
        }
        int[] outcomes = movesAt(ply);
        int count = state.moves(outcomes, 0);
        int next = (int) (offset * count);
        for (int i = 0; i < count; i++) {
            next = (next == 0 ? count : next) - 1;
            int outcome = outcomes[next];
            double probability = state.probability(outcome);
            if (probability >= limit) {
                sum += probability * after(outcome, depth, likelihood * probability, ply + 1);
            }
        }
        return sum;
    }

    private int[] movesAt(int ply) {
        while (ply >= moves.length) {
            moves = Arrays.copyOf(moves, moves.length + 1);
            moves[moves.length - 1] = new int[moveCodes];
        }
        return moves[ply];
    }
}
