package agon.negamax;

import agon.game.MovePolicy;

/**
 * How a search that follows a {@link MovePolicy} spends its depth, which it counts in quarters of a ply. A move costs
 * more the less likely it is, so every line is followed until it is about equally unlikely (realization-probability
 * search). The numbers were tuned by SPSA on matches of Gomoku.
 */
final class Selectivity {
    static final int PLY = 4;

    /** Forced moves cost nothing, so lines need a limit of their own. */
    static final int MOST_PLIES = 100;

    /** The log-odds of a position in which every move that was tried loses. A move that was skipped might not. */
    private static final double HOPELESS = -1000;

    private static final int SURPRISE_PER_QUARTER = 93;

    /** How much more than the depth left a move may cost, as a rule and when no defence has been found yet. */
    private static final int SLACK = 5;

    private static final int DESPERATE_SLACK = 10;

    /** The log-odds that a quarter of a ply is not expected to take away. */
    private static final double MARGIN = 0.13;

    private Selectivity() {}

    static int cost(int surprise, int moves) {
        return moves == 1 ? 0 : 1 + surprise / SURPRISE_PER_QUARTER;
    }

    /** Whether to skip a move and all that are less likely, given the best value so far. */
    static boolean skips(int cost, int depth, double best) {
        return cost > depth + (best > HOPELESS / 2 ? SLACK : DESPERATE_SLACK);
    }

    /** Whether an evaluation is so far above beta that a search would hardly bring it down (reverse futility pruning). */
    static boolean stands(double estimate, int depth, double beta) {
        return estimate - Math.max(0, depth) * MARGIN >= beta;
    }

    /** The least that a position is worth unless all its moves have been tried. A later defeat is better. */
    static double floor(int ply) {
        return HOPELESS + ply;
    }
}
