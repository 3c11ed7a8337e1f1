package agon.isolation;

import agon.game.State;
import agon.game.Tactics;
import agon.grid.Bits;
import agon.grid.Grid;

/** What the search and the solver can know of Isolation beyond its rules. For two seats without slips. */
final class IsolationTactics implements Tactics {
    /** If the two longest paths take more steps than this to find, which is rare, the search takes over. */
    private static final int MOST_STEPS = 400;

    // Queens look one round ahead from so many reachable squares, and one more for each further six, since a proof
    // grows
    // as much over those as the lookahead does in a round. Knights' proofs only got longer with it.
    private static final int FEWEST_SQUARES_FOR_LOOKAHEAD = 21;
    private static final int SQUARES_PER_ROUND = 6;
    private static final int MOST_ROUNDS = 4;

    /** If no move scores this much, the position is almost always lost, and then the order doesn't matter. */
    private static final int HOPELESS_SCORE = -80;

    /** Whether two queens play on at most 64 squares. */
    private final boolean isSmallQueens;

    private final MoveScorer scorer;
    private final Region region;
    private final LongestPath path;
    private final Mirror mirror;
    private final Blockade blockade;
    private int nodesVisited;

    IsolationTactics(Isolation game) {
        Movement movement = game.movement();
        scorer = new MoveScorer(game);
        region = new Region(movement);
        path = new LongestPath(game);
        mirror = new Mirror(game);
        blockade = new Blockade(movement, path);
        isSmallQueens = game.piece() == Piece.QUEEN && !movement.wide;
    }

    @Override
    public boolean transposesOften() {
        return false;
    }

    @Override
    public boolean isLegal(State state, int move) {
        return ((IsolationState) state).canReach(state.seat(), move);
    }

    @Override
    public int orderingScore(State state, int move) {
        return scorer.score((IsolationState) state, move);
    }

    @Override
    public int lookahead(State state, int bestScore) {
        IsolationState now = (IsolationState) state;
        int rival = now.place(1 - now.seat());
        if (!isSmallQueens
                || now.blanks() < FEWEST_SQUARES_FOR_LOOKAHEAD
                || bestScore < HOPELESS_SCORE
                || rival == Grid.NONE) {
            return 0;
        }
        region.fill(rival, now.freeLow(), now.freeHigh());
        int spare = region.size() - FEWEST_SQUARES_FOR_LOOKAHEAD;
        return spare < 0 ? 0 : Math.min(MOST_ROUNDS, 1 + spare / SQUARES_PER_ROUND);
    }

    @Override
    public int bestCase(State state) {
        IsolationState now = (IsolationState) state;
        if (!isSmallQueens || now.place(0) == Grid.NONE || now.place(1) == Grid.NONE) {
            return 1;
        }
        path.allow(MOST_STEPS);
        return blockade.beatsMover(now) ? -1 : 1;
    }

    @Override
    public int exactResult(State state) {
        IsolationState now = (IsolationState) state;
        int mover = now.seat();
        nodesVisited = 0;
        if (canTrap(now, mover)) {
            return 1;
        }
        return region.isAlone(now, mover) ? race(now, mover, region.size()) : UNKNOWN;
    }

    @Override
    public int nodesVisited() {
        return nodesVisited;
    }

    @Override
    public int winningMove(State state) {
        return mirror.winningReply((IsolationState) state);
    }

    /** Whether the opponent has at most one way out, and the mover can take it. */
    private boolean canTrap(IsolationState state, int mover) {
        long low = state.stepsLow(1 - mover);
        long high = state.stepsHigh(1 - mover);
        return Bits.count(low, high) <= 1 && ((low & ~state.movesLow(mover)) | (high & ~state.movesHigh(mover))) == 0;
    }

    /** Once apart, each seat walks its longest path, and the seat to move needs the longer one. */
    private int race(IsolationState state, int mover, int ownSize) {
        region.fill(state.place(1 - mover), state.freeLow(), state.freeHigh());
        path.allow(MOST_STEPS);
        int own;
        int opp;
        // The smaller region is measured in full, and the larger only as far as it takes to win.
        if (ownSize <= region.size()) {
            own = length(state, mover, ownSize);
            opp = length(state, 1 - mover, own);
        } else {
            opp = length(state, 1 - mover, region.size());
            own = length(state, mover, opp + 1);
        }
        nodesVisited = MOST_STEPS - Math.max(0, path.stepsLeft());
        if (!path.isExact()) {
            return UNKNOWN;
        }
        return own > opp ? 2 * opp + 1 : -2 * own;
    }

    private int length(IsolationState state, int seat, int cap) {
        return path.length(state.place(seat), state.freeLow(), state.freeHigh(), cap);
    }
}
