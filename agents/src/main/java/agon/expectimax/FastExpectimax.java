package agon.expectimax;

import agon.agent.Meter;
import agon.agent.Values;
import agon.game.Evaluator;
import agon.game.Game;
import agon.game.Hashes;
import agon.game.State;
import agon.search.DepthSearch;
import agon.search.PositionKeys;
import agon.trace.Tracer;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Expectimax that caches its means, and stops on unlikely lines. */
class FastExpectimax implements DepthSearch {
    static final double INFINITY = Double.POSITIVE_INFINITY;

    final Game game;
    final double cutoff;
    final MeanCache means;
    final Meter meter;

    /** Whether this is the first thread, whose answer is played. */
    final boolean isMain;

    State state;
    int searcher;

    @Nullable
    Tracer tracer;

    /** Whether the depth has ended any line of this iteration. If not, a deeper one would see nothing new. */
    boolean reachedDepth;

    private final Evaluator evaluator;
    private final Values values;

    /** How far into each list of moves this thread starts, from 0 to 1. */
    private final double offset;

    /** Two threads that take a list from opposite ends meet once. In the same direction they would go on in step. */
    private final boolean goesBackwards;

    /**
     * Means this close, in proportion, differ only by rounding, so the earlier move is played. It is 0 where a mean may
     * include a loss from beyond the heuristic's scale, which is so large that the margin would hide real differences.
     */
    private final double tolerance;

    /** Whether the points so far make no difference, because the evaluator estimates only what is still to come. */
    private final boolean ignoresPoints;

    private final boolean isAlone;
    private final boolean evaluatesBeforeChance;
    private final boolean sharesValues;
    private int[][] moves = new int[0][];
    private int rootDepth;
    private int bestMove;

    FastExpectimax(SearchThread thread) {
        game = thread.game();
        evaluator = thread.evaluator();
        cutoff = thread.cutoff();
        means = thread.means();
        meter = thread.meter();
        isMain = thread.index() == 0;
        goesBackwards = thread.index() % 2 == 1;
        offset = (double) (thread.index() - thread.index() % 2) / thread.count();
        state = game.start();
        values = new Values(game);
        boolean looksOnlyAhead = Double.isFinite(evaluator.lossValue());
        tolerance = looksOnlyAhead ? 1e-14 : 0;
        isAlone = thread.count() == 1;
        evaluatesBeforeChance = game.conventions().evaluatesBeforeChance();
        ignoresPoints = looksOnlyAhead && game.conventions().hasSimilarTranspositions();
        sharesValues = cutoff > 0 && game.conventions().hasSimilarTranspositions();
    }

    @Override
    public final void begin(State root, @Nullable Tracer tracer) {
        this.tracer = tracer;
        state = root;
        searcher = root.seat();
    }

    @Override
    public final double search(int depth) {
        rootDepth = depth;
        reachedDepth = false;
        int[] choices = movesAt(0);
        int count = state.moves(choices, 0);
        double best = -INFINITY;
        for (int i = 0; i < count; i++) {
            int move = choices[place(i, count)];
            double value = valueAfter(move, depth - 1, 1, 1, rootAlpha(best), INFINITY);
            if (i == 0 || value > best + tolerance * Math.abs(best)) {
                best = value;
                bestMove = move;
            }
        }
        return meter.stopped() ? Double.NaN : best;
    }

    @Override
    public final List<Integer> line() {
        return List.of(bestMove);
    }

    /** With helpers this can't be known, since one may have reached the depth and left only its values in the cache. */
    @Override
    public final boolean isFinal(double value) {
        return isAlone && !reachedDepth;
    }

    @Override
    public final boolean skipsToDepth(boolean mayRunOut) {
        return !mayRunOut;
    }

    /**
     * The value of the position after a move. Only {@link PrunedExpectimax} makes use of the window.
     *
     * @param likelihood the probability of all the chance moves that lead there
     */
    final double valueAfter(int move, int depth, double likelihood, int ply, double alpha, double beta) {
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
            value = values.endForMean(state, searcher, ply, evaluator);
        } else if ((depth <= 0 || likelihood < cutoff) && (mover == State.CHANCE) == evaluatesBeforeChance) {
            noteLeaf(depth, likelihood);
            value = Values.bounded(evaluator.value(state, searcher));
        } else if (mover == State.CHANCE) {
            value = chanceValue(depth, likelihood, ply, alpha, beta);
        } else {
            value = decisionValue(depth, likelihood, ply, alpha, beta);
        }
        state.undo();
        if (tracer != null) {
            tracer.leave(value);
        }
        return value;
    }

    /** The alpha for a move at the root, after others of which the best had this value. */
    double rootAlpha(double best) {
        return -INFINITY;
    }

    /** Notes whether the depth, rather than the cutoff, made a position a leaf. */
    void noteLeaf(int depth, double likelihood) {
        reachedDepth |= likelihood >= cutoff;
    }

    double decisionValue(int depth, double likelihood, int ply, double alpha, double beta) {
        int sign = state.seat() == searcher ? 1 : -1;
        int[] choices = movesAt(ply);
        int count = state.moves(choices, 0);
        double best = -INFINITY;
        for (int i = 0; i < count; i++) {
            best = Math.max(best, sign * valueAfter(choices[i], depth - 1, likelihood, ply + 1, -INFINITY, INFINITY));
        }
        return sign * best;
    }

    double chanceValue(int depth, double likelihood, int ply, double alpha, double beta) {
        long key = meanKey(ignoresPoints ? state.key() : PositionKeys.of(game, state), depth, likelihood, ply);
        double value = means.get(key, depth, likelihood);
        if (Double.isNaN(value)) {
            value = mean(depth, likelihood, ply);
            remember(key, depth, likelihood, value);
        }
        return value;
    }

    double mean(int depth, double likelihood, int ply) {
        int[] outcomes = movesAt(ply);
        int count = state.moves(outcomes, 0);
        double sum = 0;
        for (int i = 0; i < count; i++) {
            int outcome = outcomes[count - 1 - place(i, count)];
            double probability = state.probability(outcome);
            sum += probability * valueAfter(outcome, depth, likelihood * probability, ply + 1, -INFINITY, INFINITY);
        }
        return sum;
    }

    /** Where in a list of {@code count} this thread finds the one that it takes after so many others. */
    final int place(int taken, int count) {
        int place = (int) (offset * count) + taken;
        place -= place < count ? 0 : count;
        return goesBackwards ? count - 1 - place : place;
    }

    /** Caches a mean, unless the meter cut its search short. */
    final void remember(long key, int depth, double likelihood, double mean) {
        if (!meter.stopped()) {
            means.put(key, depth, likelihood, mean);
        }
    }

    /** The key under which the mean of the position with this key is cached. */
    final long meanKey(long position, int depth, double likelihood, int ply) {
        return sharesValues ? position : withLikelihood(withDepth(position, depth, ply), likelihood);
    }

    /** Includes all that a value depends on but the likelihood, so that the cache never changes a value. */
    final long withDepth(long position, int depth, int ply) {
        return position ^ Hashes.mix((ply << 16) | (rootDepth << 8) | (depth & 0xFF));
    }

    /** A float ignores the rounding that depends on the order in which the probabilities were multiplied. */
    final long withLikelihood(long key, double likelihood) {
        return cutoff == 0 ? key : key ^ Hashes.mix((long) Float.floatToRawIntBits((float) likelihood) << 32);
    }

    /** Room for the moves of one ply. */
    final int[] movesAt(int ply) {
        while (ply >= moves.length) {
            moves = Arrays.copyOf(moves, moves.length + 1);
            moves[moves.length - 1] = new int[game.traits().moveCodes()];
        }
        return moves[ply];
    }
}
