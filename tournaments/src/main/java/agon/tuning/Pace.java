package agon.tuning;

import agon.store.Wave;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Turns what is left of an allowance into a number of meetings. With a time, that depends on how fast they go. */
final class Pace {
    /** The confirmation gets one part in so many of the allowance, unless it runs out of openings. */
    private static final int CONFIRMATION = 5;

    /** A wave takes at most one part in so many of a time, which is about how far the time can be overrun. */
    private static final int WAVES = 20;

    /** A confidence interval needs at least two meetings. */
    static final int FEWEST_CONFIRMING = 2;

    private final Allowance allowance;
    private final int matchesPerMeeting;
    private final int confirmations;
    private final int fillingTheCores;

    private @Nullable Wave last;
    private long lastStarted = System.nanoTime();

    /** @param confirmations how many openings are set aside */
    Pace(Allowance allowance, int matchesPerMeeting, int confirmations, int cores) {
        this.allowance = allowance;
        this.matchesPerMeeting = matchesPerMeeting;
        this.confirmations = confirmations;
        fillingTheCores = cores / matchesPerMeeting;
    }

    /** Notes that a wave begins, or is being replayed. The time between a kill and the resumption is not counted. */
    void begin(Wave wave) {
        last = wave;
        lastStarted = System.nanoTime();
    }

    long elapsedNanos() {
        return (last == null ? 0 : last.elapsedNanos()) + System.nanoTime() - lastStarted;
    }

    /** How much of the search's share was spent when the last wave began, from 0 to 1. */
    double progress() {
        if (last == null) {
            return 0;
        }
        Duration time = allowance.time();
        double spent = time == null
                ? last.fixture() / (double) allowance.matches()
                : last.elapsedNanos() / (double) time.toNanos();
        return Math.min(1, spent * CONFIRMATION / (CONFIRMATION - 1));
    }

    /** The most meetings that the next wave of the search may have, or 0 if the search must end. */
    int forSearch() {
        return within(left() - Math.max(FEWEST_CONFIRMING, Math.min(total() / CONFIRMATION, confirmations)));
    }

    int forConfirmation(int done) {
        return Math.max(within(Math.min(left(), confirmations - done)), FEWEST_CONFIRMING - done);
    }

    private int within(double meetings) {
        double most = allowance.time() == null ? meetings : Math.max(fillingTheCores, Math.ceil(total() / WAVES));
        return (int) Math.max(0, Math.min(meetings, most));
    }

    private double total() {
        Duration time = allowance.time();
        return time == null ? allowance.matches() / (double) matchesPerMeeting : time.toNanos() / nanosPerMeeting(time);
    }

    private double left() {
        int played = last == null ? 0 : last.fixture() + last.meetings() * matchesPerMeeting;
        double byCount = (allowance.matches() - played) / (double) matchesPerMeeting;
        Duration time = allowance.time();
        return time == null ? byCount : Math.min(byCount, (time.toNanos() - elapsedNanos()) / nanosPerMeeting(time));
    }

    /** The slower of the last wave's and the whole run's: 2048's matches lengthen, and a resumed wave looks quick. */
    private double nanosPerMeeting(Duration time) {
        if (last == null) {
            return time.toNanos() / (2.0 * WAVES);
        }
        double recent = (System.nanoTime() - lastStarted) / (double) last.meetings();
        return Math.max(recent, elapsedNanos() / (last.fixture() / (double) matchesPerMeeting + last.meetings()));
    }
}
