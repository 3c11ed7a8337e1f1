package agon.clock;

import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * A deadline that is cheap to move. Nearly every turn is answered in time, so rather than schedule and cancel a timer
 * for each, it leaves one timer running, which looks at the current deadline when it fires.
 */
public final class Alarm {
    private static final long NEVER = Long.MAX_VALUE;

    /** Distant timers fire early, on multiples of this, so that thousands of alarms share one wake-up. */
    private static final long GRID = TimeUnit.MILLISECONDS.toNanos(20);

    private final Timekeeper time;
    private final Runnable ring;
    private long deadline = NEVER;
    private long timerDue = NEVER;
    private @Nullable Future<?> timer;

    /** {@code ring} can cross with a call that moves the deadline, so it must check that it is still due. */
    public Alarm(Timekeeper time, Runnable ring) {
        this.time = time;
        this.ring = ring;
    }

    public synchronized void set(long newDeadline) {
        deadline = newDeadline;
        if (deadline < timerDue) {
            stopTimer();
            long now = time.now();
            timerDue = deadline - now > GRID ? deadline - Math.floorMod(deadline, GRID) : deadline;
            timer = time.schedule(timerDue - now, this::look);
        }
    }

    public synchronized void clear() {
        deadline = NEVER;
    }

    /** Also lets go of the timer, which would keep a finished match in memory. */
    public synchronized void close() {
        clear();
        stopTimer();
    }

    private void stopTimer() {
        if (timer != null) {
            timer.cancel(false);
        }
        timer = null;
        timerDue = NEVER;
    }

    private void look() {
        synchronized (this) {
            stopTimer();
            if (time.now() < deadline) {
                set(deadline);
                return;
            }
        }
        ring.run();
    }
}
