package agon.connect4;

import agon.game.State;
import agon.game.Tactics;

/** What threats decide: a threat is an empty cell that would complete a line. */
final class ConnectFourTactics implements Tactics {
    private static final int WINS = 10_000;

    // What a move is thought to be worth. These were tuned on the solver's node counts from random positions.
    private static final int CANNOT_LOSE = 100;
    private static final int PER_THREAT = 15;
    private static final int PER_IMMEDIATE_THREAT = 60;
    private static final int PER_NEAR_THREAT = 30;
    private static final int PER_LASTING_THREAT = 80;
    private static final int ON_GAINED_ROW = 13;
    private static final int PER_STEP_FROM_EDGE = 6;
    private static final int PER_OWN_LINE = 3;
    private static final int PER_BEGUN_LINE = 12;
    private static final int PER_SPOILT_LINE = 6;

    private final Rack rack;
    private final FollowUp followUp;

    // A search asks several questions about each position, so what they share is kept for the latest.
    private long own = -1;
    private long opponents;
    private long playable;
    private long wins;
    private long opponentsThreats;
    private long safe;
    private int bestCase;

    ConnectFourTactics(Rack rack) {
        this.rack = rack;
        followUp = new FollowUp(rack);
    }

    @Override
    public boolean isLegal(State state, int column) {
        return (rack.column(column) & ((ConnectFourState) state).empty()) != 0;
    }

    @Override
    public int exactResult(State state) {
        look(state);
        if (wins != 0 || safe == 0) {
            return wins != 0 ? 1 : -2;
        }
        // Following up may take until the opponent's last move.
        return bestCase < 0 ? -(Long.bitCount(((ConnectFourState) state).empty()) / 2 * 2) : UNKNOWN;
    }

    @Override
    public int bestCase(State state) {
        look(state);
        return bestCase;
    }

    @Override
    public int candidates(State state, int[] out, int from) {
        look(state);
        long cells = wins != 0 ? wins : safe != 0 ? safe : playable;
        int next = from;
        for (long left = cells; left != 0; left &= left - 1) {
            out[next++] = rack.columnOf(left);
        }
        return next;
    }

    @Override
    public int orderingScore(State state, int column) {
        look(state);
        long cell = playable & rack.column(column);
        long taken = own | opponents | cell;
        long empty = rack.cells() ^ taken;
        long next = rack.playable(taken);
        long threats = rack.threats(own | cell) & empty;
        int theirBest = safe(next, threats) == 0 ? -1 : followUp.bestCase(opponents, own | cell, threats);
        if (theirBest < 0) {
            return WINS;
        }
        long gains = followUp.gains(Long.bitCount(empty));
        // A threat just above one of the opponent's will never be reached.
        long useful = threats & ~(opponentsThreats << 1);
        return (theirBest == 0 ? CANNOT_LOSE : 0)
                + PER_THREAT * Long.bitCount(useful)
                + PER_IMMEDIATE_THREAT * Long.bitCount(useful & next)
                + PER_NEAR_THREAT * Long.bitCount(useful & (next << 1))
                + PER_LASTING_THREAT * Long.bitCount(useful & gains & ~next)
                + ON_GAINED_ROW * Long.bitCount(cell & gains)
                + PER_STEP_FROM_EDGE * Math.min(column, rack.width() - 1 - column)
                + linesThrough(cell, empty | cell);
    }

    private int linesThrough(long cell, long empty) {
        int score = 0;
        for (int axis = 1; axis < Rack.AXES; axis++) {
            int step = rack.step(axis);
            long starts = cell | (cell >>> step);
            starts |= starts >>> (2 * step);
            long ours = Rack.lines(own | empty, step) & starts;
            score += PER_OWN_LINE * Long.bitCount(ours)
                    + PER_BEGUN_LINE * Long.bitCount(ours & ~Rack.lines(empty, step))
                    + PER_SPOILT_LINE * Long.bitCount(Rack.lines(opponents | empty, step) & starts);
        }
        return score;
    }

    private void look(State state) {
        ConnectFourState now = (ConnectFourState) state;
        if (now.own() == own && now.opponents() == opponents) {
            return;
        }
        own = now.own();
        opponents = now.opponents();
        playable = rack.playable(now.taken());
        wins = rack.threats(own) & playable;
        opponentsThreats = rack.threats(opponents) & now.empty();
        safe = safe(playable, opponentsThreats);
        bestCase = wins != 0 ? 1 : safe == 0 ? -1 : followUp.bestCase(own, opponents, opponentsThreats);
    }

    /** The playable cells after which the opponent can't win at once. */
    private static long safe(long playable, long opponentsThreats) {
        long forced = opponentsThreats & playable;
        return (forced == 0 ? playable : Long.bitCount(forced) == 1 ? forced : 0) & ~(opponentsThreats >>> 1);
    }
}
