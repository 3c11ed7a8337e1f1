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
    private int effort;

    IsolationTactics(Isolation game) {
        movement = game.movement();
        region = new Region(movement);
        path = new LongestPath(game);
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
        return opp == 0 ? KILL : EVEN + W1 * own - W2 * opp;
    }

    static final int W1 = Integer.getInteger("x.w1", 8);
    static final int W2 = Integer.getInteger("x.w2", 8);

    /** Once apart, each seat walks its longest path, and the seat to move needs the longer one. */
    @Override
    public int forecast(State state) {
        IsolationState now = (IsolationState) state;
        int mover = now.seat();
        effort = 0;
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
    public boolean isQuiet(State state) {
        IsolationState now = (IsolationState) state;
        int rival = now.place(1 - now.seat());
        return rival == Grid.NONE || movement.exits(rival, now.freeLow(), now.freeHigh()) > 1;
    }

    private int length(IsolationState state, int seat, int cap) {
        return path.length(state.place(seat), state.freeLow(), state.freeHigh(), cap);
    }
}
