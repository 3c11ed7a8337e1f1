package agon.puzzle;

import agon.game.AbstractGame;
import agon.game.Scoring;
import agon.game.State;
import agon.game.Traits;
import agon.spec.Option;
import agon.spec.Settings;
import java.util.List;

/** A puzzle whose whole position fits in a long, so that its rules are a few pure functions. */
public abstract class PackedPuzzle extends AbstractGame {
    public static final Option<Integer> LIMIT = Option.integer(
                    "limit", "the moves after which a match ends unsolved", 1, 1_000_000)
            .orElse("1000");

    private static final int TYPICAL_MOVES = 30;

    private final int limit;

    /** {@code names} has the name of every move, in the order of their numbers. */
    protected PackedPuzzle(Settings settings, List<String> names, String heuristic) {
        super(settings.spec(), 1, new Traits(Scoring.SOLVED, false, names.size(), TYPICAL_MOVES, 0, heuristic), names);
        this.limit = settings.get(LIMIT);
    }

    protected abstract boolean isGoal(long position);

    /** Whether no move is possible. */
    protected boolean isStuck(long position) {
        return false;
    }

    /** As {@link State#moves}. */
    protected abstract int moves(long position, int[] out, int from);

    protected abstract long after(long position, int move);

    protected final State at(long position) {
        return new PackedState(this, position, limit, true);
    }

    /** A state that neither the goal nor the limit ends. */
    protected final State endlessAt(long position) {
        return new PackedState(this, position, Integer.MAX_VALUE, false);
    }

    protected final int limit() {
        return limit;
    }

    public static long position(State state) {
        return ((PackedState) state).position();
    }

    protected final int movesMade(State state) {
        return limit - ((PackedState) state).movesLeft();
    }
}
