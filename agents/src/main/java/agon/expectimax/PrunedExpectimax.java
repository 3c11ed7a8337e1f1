package agon.expectimax;

import agon.agent.Values;
import agon.game.Moves;
import agon.search.PositionKeys;
import java.util.Arrays;

/**
 * Expectimax for two seats, with alpha-beta at decisions and value bounds at chance, after Ballard's *-minimax (1983).
 *
 * <p>Ballard bounds an unsearched outcome by a win and a loss. Those are too far from any heuristic to prune much, so
 * here every outcome is first searched within the window of its parent, which is cheap and gives a far closer bound.
 */
final class PrunedExpectimax extends FastExpectimax {
    // Added to a position's key, for the three things that the cache may know of it.
    private static final long AT_LEAST = 0;
    private static final long AT_MOST = 0x5555_5555_5555_5555L;
    private static final long BEST_MOVE = ~AT_MOST;

    private final ValueCache cache;
    private Frame[] frames = new Frame[0];

    /** The likelihood of the least likely decision that the value being worked out depends on. */
    private double leastLikely;

    PrunedExpectimax(SearchThread thread) {
        super(thread);
        cache = means.shared();
    }

    @Override
    public void reset() {
        frames = new Frame[0];
    }

    @Override
    double rootAlpha(double best) {
        return best;
    }

    @Override
    void noteLeaf(int depth, double likelihood) {
        reachedDepth |= depth <= 0;
        leastLikely = depth > 0 ? 0 : leastLikely;
    }

    /**
     * A result of at most alpha is only an upper bound, and a result of at least beta is only a lower bound.
     *
     * <p>One position comes up on lines of very different likelihood, as when a piece slips to where another move aims.
     * A result serves any line on which the cutoff would end none of its search, so it is stored with the number of
     * times that the likelihood halved in it. A result that the cutoff did affect serves only an equally likely line.
     */
    @Override
    double decisionValue(int depth, double likelihood, int ply, double alpha, double beta) {
        long key = withDepth(PositionKeys.of(game, state), depth, ply);
        double atLeast = recall(key + AT_LEAST, likelihood);
        double atMost = recall(key + AT_MOST, likelihood);
        if (atLeast >= beta || atLeast == atMost) {
            return atLeast;
        }
        if (atMost <= alpha) {
            return atMost;
        }
        double leastOutside = leastLikely;
        leastLikely = likelihood;
        double value = best(depth, likelihood, ply, alpha, beta);
        if (value > alpha) {
            store(key + AT_LEAST, likelihood, value);
        }
        if (value < beta) {
            store(key + AT_MOST, likelihood, value);
        }
        leastLikely = Math.min(leastLikely, leastOutside);
        return value;
    }

    private double recall(long key, double likelihood) {
        int halvings = cache.depth(key);
        double least = halvings < 0 ? -1 : Math.scalb(likelihood, -halvings);
        double value = cache.get(least >= cutoff ? key : withLikelihood(key, likelihood), 0);
        leastLikely = Double.isNaN(value) ? leastLikely : Math.min(leastLikely, least);
        return value;
    }

    private void store(long key, double likelihood, double value) {
        if (!meter.stopped()) {
            int halvings = leastLikely > 0 ? -Math.getExponent(leastLikely / likelihood) : Integer.MAX_VALUE;
            boolean isGeneral = halvings <= ValueCache.DEEPEST && Math.scalb(likelihood, -halvings) >= cutoff;
            cache.put(isGeneral ? key : withLikelihood(key, likelihood), isGeneral ? halvings : 0, value);
        }
    }

    private double best(int depth, double likelihood, int ply, double alpha, double beta) {
        Frame here = frameAt(ply);
        int[] moves = movesAt(ply);
        int count = state.moves(moves, 0);
        long hintKey = state.key() + BEST_MOVE;
        double hint = cache.get(hintKey, 0);
        Moves.putFirst(Double.isNaN(hint) ? here.killer : (int) hint, moves, count);
        boolean isMax = state.seat() == searcher;
        double best = isMax ? -INFINITY : INFINITY;
        for (int i = 0; i < count; i++) {
            double value = valueAfter(moves[i], depth - 1, likelihood, ply + 1, alpha, beta);
            if (isMax ? value > best : value < best) {
                best = value;
                here.killer = moves[i];
                alpha = isMax ? Math.max(alpha, best) : alpha;
                beta = isMax ? beta : Math.min(beta, best);
            }
            if (alpha >= beta) break; // cut-off
        }
        cache.put(hintKey, 0, here.killer);
        return best;
    }

    @Override
    double chanceValue(int depth, double likelihood, int ply, double alpha, double beta) {
        Frame bounds = frameAt(ply);
        int[] outcomes = movesAt(ply);
        int count = state.moves(outcomes, 0);
        // With no decision left there is nothing to prune, so the outcomes may as well be valued exactly.
        double low = depth > 0 ? alpha : -INFINITY;
        double high = depth > 0 ? beta : INFINITY;
        for (int i = 0; i < count; i++) {
            bounds.probabilities[i] = state.probability(outcomes[i]);
            double value = valueAfter(outcomes[i], depth, likelihood * bounds.probabilities[i], ply + 1, low, high);
            bounds.atLeast[i] = value > low ? value : -Values.WIN;
            bounds.atMost[i] = value < high ? value : Values.WIN;
        }
        while (true) {
            double atLeast = bounds.mean(bounds.atLeast, count);
            double atMost = bounds.mean(bounds.atMost, count);
            int open = bounds.likeliestOpen(count);
            if (atLeast >= beta || open < 0) {
                return atLeast;
            }
            if (atMost <= alpha) {
                return atMost;
            }
            double line = likelihood * bounds.probabilities[open];
            double exact = valueAfter(outcomes[open], depth, line, ply + 1, -INFINITY, INFINITY);
            bounds.atLeast[open] = exact;
            bounds.atMost[open] = exact;
        }
    }

    private Frame frameAt(int ply) {
        while (ply >= frames.length) {
            frames = Arrays.copyOf(frames, frames.length + 1);
            frames[frames.length - 1] = new Frame(game.traits().moveCodes());
        }
        return frames[ply];
    }
}
