package agon.clock;

import agon.spec.Durations;
import java.time.Duration;

/**
 * The time that one seat gets.
 *
 * @param time for each move, or on the clock at the start
 * @param increment added to a clock after each move
 * @param grace how late a player may be in total before it forfeits. Punctual moves slowly earn it back.
 * @param lag free on every move
 */
public record TimeControl(Mode mode, Duration time, Duration increment, Duration grace, Duration lag) {
    public static final TimeControl NONE =
            new TimeControl(Mode.UNTIMED, Duration.ZERO, Duration.ZERO, Duration.ZERO, Duration.ZERO);

    /** The most lag that a connection is ever found to need. */
    public static final Duration MOST_MEASURED_LAG = Duration.ofMillis(250);

    /** Stands for a lag that a server has yet to measure. No real lag is negative. */
    private static final Duration TO_BE_MEASURED = Duration.ofNanos(-1);

    private static final Duration LEAST_GRACE = Duration.ofMillis(100);

    public enum Mode {
        UNTIMED,
        PER_MOVE,
        CLOCK
    }

    public static TimeControl perMove(Duration time) {
        return new TimeControl(Mode.PER_MOVE, time, Duration.ZERO, usualGrace(time), Duration.ZERO);
    }

    public static TimeControl clock(Duration time, Duration increment) {
        return new TimeControl(Mode.CLOCK, time, increment, usualGrace(increment), Duration.ZERO);
    }

    public TimeControl withGrace(Duration newGrace) {
        return new TimeControl(mode, time, increment, newGrace, lag);
    }

    public TimeControl withLag(Duration newLag) {
        return new TimeControl(mode, time, increment, grace, newLag);
    }

    /** Leaves the lag to be measured for each connection. The grace then covers a delay that the measure missed. */
    public TimeControl withMeasuredLag() {
        Duration ample = grace.compareTo(MOST_MEASURED_LAG) > 0 ? grace : MOST_MEASURED_LAG;
        return new TimeControl(mode, time, increment, ample, TO_BE_MEASURED);
    }

    /** The time on a connection that needs this much lag. A lag that the organiser gave stays as it is. */
    public TimeControl on(Duration measuredLag) {
        return lag.equals(TO_BE_MEASURED) ? withLag(measuredLag) : this;
    }

    private static Duration usualGrace(Duration oneMove) {
        return oneMove.compareTo(LEAST_GRACE) > 0 ? oneMove : LEAST_GRACE;
    }

    @Override
    public String toString() {
        return switch (mode) {
            case UNTIMED -> "untimed";
            case PER_MOVE -> Durations.format(time);
            case CLOCK -> Durations.format(time) + "+" + Durations.format(increment);
        };
    }
}
