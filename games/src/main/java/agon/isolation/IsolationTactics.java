package agon.isolation;

import agon.game.State;
import agon.game.Tactics;
import agon.grid.Bits;
import agon.grid.Grid;

/** Move ordering by mobility, and exact results once the board is partitioned. For two seats without slips. */
final class IsolationTactics implements Tactics {
    /** A race that takes more steps than this to settle is left to the search. */
    private static final int MOST_STEPS = Integer.getInteger("x.steps", 400);

    private static final int EVEN = 500;
    private static final int KILL = 1000;

    private final Movement movement;
    private final Region region;
    private final LongestPath path;
    private final Mirror mirror;
    private int effort;

    IsolationTactics(Isolation game) {
        movement = game.movement();
        region = new Region(movement);
        mirror = new Mirror(game);
        path = new LongestPath(game);
    }

    @Override
    public boolean allows(State state, int move) {
        return ((IsolationState) state).canReach(state.seat(), move);
    }

    @Override
    public int promise(State state, int move) {
        IsolationState now = (IsolationState) state;
        long low = now.freeLow() ^ Bits.low(move);
        long high = now.freeHigh() ^ Bits.high(move);
        int own = movement.count(move, low, high);
        int rival = now.place(1 - now.seat());
        if (rival == Grid.NONE) {
            return own;
        }
        int opp = movement.count(rival, low, high);
        if (opp == 0 || own == 0) {
            return opp == 0 ? KILL : 0;
        }
        return EVEN
                + W1 * own
                - W2 * opp
                + (W3 == 0 ? 0 : W3 * twoSteps(move, low, high))
                - (W4 == 0 ? 0 : W4 * twoSteps(rival, low, high));
    }

    private int twoSteps(int square, long low, long high) {
        long nearLow = movement.movesLow(square, low, high);
        long nearHigh = movement.movesHigh(square, low, high);
        if (SEQ) {
            int ways = 0;
            for (long left = nearLow; left != 0; left &= left - 1) {
                ways += movement.count(Long.numberOfTrailingZeros(left), low, high);
            }
            return ways;
        }
        return Bits.count(
                movement.spreadLow(nearLow, nearHigh, low, high), movement.spreadHigh(nearLow, nearHigh, low, high));
    }

    static final boolean SEQ = Boolean.getBoolean("x.seq");
    static final int W3 = Integer.getInteger("x.w3", 0);
    static final int W4 = Integer.getInteger("x.w4", 0);

    static final int W1 = Integer.getInteger("x.w1", 8);
    static final int W2 = Integer.getInteger("x.w2", 8);

    /** Once apart, each seat walks its longest path, and the seat to move needs the longer one. */
    @Override
    public int forecast(State state) {
        IsolationState now = (IsolationState) state;
        int mover = now.seat();
        effort = 0;
        if (canTrap(now, mover)) {
            return 1;
        }
        if (!region.isAlone(now, mover)) {
            return UNKNOWN;
        }
        int ownSize = region.size();
        region.fill(now.place(1 - mover), now.freeLow(), now.freeHigh());
        path.allow(MOST_STEPS);
        int own;
        int opp;
        // The smaller region is measured in full, and the larger only as far as it takes to win.
        if (ownSize <= region.size()) {
            own = length(now, mover, ownSize);
            opp = length(now, 1 - mover, own);
        } else {
            opp = length(now, 1 - mover, region.size());
            own = length(now, mover, opp + 1);
        }
        effort = MOST_STEPS - Math.max(0, path.stepsLeft());
        return !path.isExact() ? UNKNOWN : own > opp ? 2 * opp + 1 : -2 * own;
    }

    @Override
    public int effort() {
        return effort;
    }

    @Override
    public int winningMove(State state) {
        return mirror.winningReply((IsolationState) state);
    }

    @Override
    public boolean isQuiet(State state) {
        IsolationState now = (IsolationState) state;
        int rival = now.place(1 - now.seat());
        return rival == Grid.NONE || movement.exits(rival, now.freeLow(), now.freeHigh()) > 1;
    }

    /** Whether the opponent has at most one way out, and the mover can take it. */
    private boolean canTrap(IsolationState state, int mover) {
        int rival = state.place(1 - mover);
        if (rival == Grid.NONE) {
            return false;
        }
        long low = movement.stepsLow(rival) & state.freeLow();
        long high = movement.stepsHigh(rival) & state.freeHigh();
        return Bits.count(low, high) <= 1 && ((low & ~state.movesLow(mover)) | (high & ~state.movesHigh(mover))) == 0;
    }

    private int length(IsolationState state, int seat, int cap) {
        return path.length(state.place(seat), state.freeLow(), state.freeHigh(), cap);
    }
}
