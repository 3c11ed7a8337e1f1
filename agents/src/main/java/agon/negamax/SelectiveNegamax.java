package agon.negamax;

import agon.agent.Meter;
import agon.game.MovePolicy;
import agon.game.State;

/**
 * Negamax that follows a {@link MovePolicy}, and counts depth in quarters of a ply. A move costs more depth the less
 * likely it is, so every line is followed until it is about equally unlikely (realization-probability search). The
 * numbers were tuned by SPSA on matches of Gomoku.
 */
final class SelectiveNegamax extends Negamax {
    private static final int PLY = 4;

    /** Forced moves cost nothing, so lines need a limit of their own. */
    private static final int MOST_PLIES = 100;

    /** The log-odds of a position in which every move that was tried loses. A move that was skipped might not. */
    private static final double HOPELESS = -1000;

    private static final int SURPRISE_PER_QUARTER = 93;

    /** How much more than the depth left a move may cost, as a rule and when no defence has been found yet. */
    private static final int SLACK = 5;

    private static final int DESPERATE_SLACK = 10;

    /** The log-odds that a quarter of a ply is not expected to take away. */
    private static final double MARGIN = 0.13;

    private final MovePolicy policy;
    private final LikelyMoves[] movesAt = new LikelyMoves[MOST_PLIES + 1];

    /** The cost of each place in the order of the root's moves. */
    private int[] rootCosts = {};

    /** Threads share only the table, since a move that one left to another might then be skipped by both. */
    SelectiveNegamax(IdSettings settings, MovePolicy policy, Meter meter, long[] tableWords) {
        super(settings, policy, meter, tableWords, null);
        this.policy = policy;
    }

    @Override
    int[] listRootMoves() {
        table.begin(root.seat(), false);
        LikelyMoves likely = list(root, 0);
        int[] ordered = new int[likely.count()];
        rootCosts = new int[ordered.length];
        for (int order = 0; order < ordered.length; order++) {
            int index = likely.next();
            ordered[order] = likely.move(index);
            rootCosts[order] = cost(likely, index);
        }
        return ordered;
    }

    @Override
    public double search(int depth) {
        bestLine.reach(MOST_PLIES);
        double best = super.search(depth);
        return policy.isThreatened(root) ? best : withSkippedMoves(best, 0);
    }

    @Override
    public boolean isFinal(double value) {
        return rootCosts.length == 1 || super.isFinal(value);
    }

    @Override
    double tryRootMove(int move, int order, int depth, double alpha) {
        return tryMove(root, move, order, rootCosts[order], depth * PLY, alpha, Double.POSITIVE_INFINITY, 0);
    }

    /** A line ends only in a position that is quiet, however little depth is left. */
    @Override
    boolean isLastPly(int depth) {
        return false;
    }

    @Override
    double expand(State state, long key, int depth, double alpha, double beta, int ply) {
        boolean isQuiet = ply == MOST_PLIES || !policy.isThreatened(state);
        double estimate = isQuiet ? forSeat(state.seat(), policy.value(state, rootSeat)) : 0;
        // Reverse futility pruning: the estimate is so far above beta that a search would hardly bring it down.
        if (isQuiet && estimate - Math.max(0, depth) * MARGIN >= beta) {
            heuristicLeaves++;
            return estimate;
        }
        double exact = exactValue(state, key, depth, ply);
        if (!Double.isNaN(exact)) {
            return exact;
        }
        if (isQuiet && (depth < PLY || ply == MOST_PLIES)) {
            heuristicLeaves++;
            return estimate;
        }
        return searchLikelyMoves(state, key, isQuiet, depth, alpha, beta, ply);
    }

    /** A policy lists only some of the moves of a position that {@code isQuiet}. */
    private double searchLikelyMoves(
            State state, long key, boolean isQuiet, int depth, double alpha, double beta, int ply) {
        LikelyMoves likely = list(state, ply);
        likely.putFirst(table.best());
        long leavesBefore = heuristicLeaves;
        double best = Double.NEGATIVE_INFINITY;
        int bestMove = 0;
        boolean hasSkipped = isQuiet;
        for (int order = 0; order < likely.count(); order++) {
            int index = likely.next();
            int cost = cost(likely, index);
            if (order > 0 && cost > depth + (best > HOPELESS / 2 ? SLACK : DESPERATE_SLACK)) {
                hasSkipped = true;
                break;
            }
            double value = tryMove(state, likely.move(index), order, cost, depth, Math.max(alpha, best), beta, ply);
            if (meter.stopped()) {
                return alpha;
            }
            if (value > best) {
                best = value;
                bestMove = value > alpha || order == 0 ? likely.move(index) : bestMove;
                noteBest(likely.move(index), value, alpha, beta, ply);
            }
            if (best >= beta) break; // beta cut-off
        }
        best = hasSkipped ? withSkippedMoves(best, ply) : best;
        table.store(key, best, alpha, beta, heuristicLeaves == leavesBefore, depth, bestMove, ply);
        return best;
    }

    /** The first move, and any that turns out better than it, is likely after all, and costs at most one ply. */
    private double tryMove(State state, int move, int order, int cost, int depth, double alpha, double beta, int ply) {
        // The 1 makes up for the unit that Negamax takes off for every move.
        int full = depth + 1 - Math.min(cost, PLY);
        int first = order == 0 ? full : depth + 1 - cost;
        return searchInStages(state, move, scouts && order > 0, first, full, alpha, beta, ply);
    }

    /** Nothing is proved while moves are left untried, so a loss is only hopeless. A later defeat is better. */
    private double withSkippedMoves(double best, int ply) {
        heuristicLeaves++;
        return Math.max(best, HOPELESS + ply);
    }

    private LikelyMoves list(State state, int ply) {
        if (movesAt[ply] == null) {
            movesAt[ply] = new LikelyMoves(settings.game().traits().moveCodes());
        }
        movesAt[ply].list(policy, state);
        return movesAt[ply];
    }

    /** The depth that a move uses up. */
    private static int cost(LikelyMoves likely, int index) {
        return likely.count() == 1 ? 0 : 1 + likely.surprise(index) / SURPRISE_PER_QUARTER;
    }
}
