package agon.agent;

import java.time.Duration;

/**
 * The time for one decision. Limits on nodes and depth are options of the agent itself.
 *
 * @param targetNanos after this, a search should start no further iteration
 * @param limitNanos at this, a search must stop and answer
 */
public record Budget(long targetNanos, long limitNanos, Stopwatch stopwatch) {
    /** Leaves a search time to notice the limit and unwind. */
    private static final double USABLE = 0.97;

    private static final int FEWEST_MOVES_LEFT = 6;

    public static Budget unlimited() {
        return unlimited(Stopwatch.start());
    }

    public static Budget unlimited(Stopwatch stopwatch) {
        return new Budget(Long.MAX_VALUE, Long.MAX_VALUE, stopwatch);
    }

    public static Budget perMove(Duration time) {
        return perMove(time.toNanos(), Stopwatch.start());
    }

    /** Time that is not used on this move is lost, so the search should use all of it. */
    public static Budget perMove(long nanos, Stopwatch stopwatch) {
        long usable = (long) (nanos * USABLE);
        return new Budget(usable, usable, stopwatch);
    }

    /**
     * A share of a clock: small in the opening, where no search sees far enough to matter, and largest in the middle
     * game, where matches are decided.
     *
     * @param typicalMoves as in {@link agon.game.Traits}
     */
    public static Budget onClock(
            long leftNanos, long incrementNanos, int movesMade, int typicalMoves, Stopwatch stopwatch) {
        double progress = (movesMade + 0.5) / typicalMoves;
        double emphasis = 0.4 + 1.4 * Math.sin(Math.PI * Math.min(progress, 0.85));
        int movesLeft = Math.max(typicalMoves - movesMade, Math.max(FEWEST_MOVES_LEFT, typicalMoves / 4));
        double target = emphasis * leftNanos / movesLeft + incrementNanos;
        double limit = Math.min(2 * target, leftNanos / 2.0);
        return new Budget((long) Math.min(target / 2, limit), (long) limit, stopwatch);
    }

    /** A budget that stops a search once this part of the target has gone, counted from the start of the decision. */
    public Budget partOfTarget(double part) {
        long nanos = isTimed() ? (long) (targetNanos * part) : Long.MAX_VALUE;
        return new Budget(nanos, nanos, stopwatch);
    }

    public boolean isTimed() {
        return limitNanos != Long.MAX_VALUE;
    }

    public boolean pastTarget() {
        return stopwatch.elapsedNanos() >= targetNanos;
    }

    public boolean pastLimit() {
        return stopwatch.elapsedNanos() >= limitNanos;
    }
}
