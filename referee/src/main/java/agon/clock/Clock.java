package agon.clock;

import agon.clock.TimeControl.Mode;

/**
 * One seat's time at one moment of a match. It reads no clock itself: it is told how long each move took.
 *
 * @param leftNanos the time for the next move, or on the clock
 * @param reserveNanos what is left of the grace
 * @param moves how many the seat has made
 */
public record Clock(TimeControl control, long leftNanos, long reserveNanos, int moves) {
    /** Enough to survive a hiccup now and then in a long match, and too little to be worth farming. */
    private static final int MOVES_TO_REFILL = 100;

    public static Clock start(TimeControl control) {
        return new Clock(control, control.time().toNanos(), control.grace().toNanos(), 0);
    }

    public boolean isTimed() {
        return control.mode() != Mode.UNTIMED;
    }

    /** The longest that the next move may take without forfeiting. */
    public long limitNanos() {
        return isTimed() ? leftNanos + reserveNanos + control.lag().toNanos() : Long.MAX_VALUE;
    }

    /** How much of the grace has been drawn and not yet refilled. */
    public long debtNanos() {
        return control.grace().toNanos() - reserveNanos;
    }

    /** The clock after a move that took no longer than {@link #limitNanos}. */
    public Clock after(long nanos) {
        long unused = leftNanos - Math.max(0, nanos - control.lag().toNanos());
        long refill = Math.min(debtNanos(), control.grace().toNanos() / MOVES_TO_REFILL);
        long reserve = reserveNanos + (unused < 0 ? unused : refill);
        return switch (control.mode()) {
            case UNTIMED -> new Clock(control, leftNanos, reserveNanos, moves + 1);
            case PER_MOVE -> new Clock(control, leftNanos, reserve, moves + 1);
            case CLOCK ->
                new Clock(control, Math.max(0, unused) + control.increment().toNanos(), reserve, moves + 1);
        };
    }

    /** What the next move is allowed, in words for a player that was late. */
    public String allowance() {
        long slack = limitNanos() - leftNanos;
        return millis(leftNanos) + (slack == 0 ? "" : " and " + millis(slack) + " of grace");
    }

    private static String millis(long nanos) {
        return Math.round(nanos / 1e6) + " ms";
    }
}
