package agon.process;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Looks at a program's memory, its use of time and its health at intervals, until there is a reason to stop it. */
final class Watchdog {
    private static final long BETWEEN_HEALTH_CHECKS = MILLISECONDS.toNanos(250);

    /** A class has dozens of idle programs, and close looks at them all would take a good part of a core. */
    private static final long UNTIL_SHELVED = MILLISECONDS.toNanos(500);

    private static final long UNTIL_SHELVED_AFTER_A_MATCH = MILLISECONDS.toNanos(20);

    private static final long MILLIS_BETWEEN_RARE_LOOKS = 3000;

    /**
     * @param why null where an exit within the time allowed says it best
     * @param patience how long the program gets to exit by itself
     */
    record Stop(@Nullable String why, Duration patience) {}

    private final Child child;
    private final FairTimer timer;
    private final PipeLink link;
    private final AtomicReference<@Nullable Stop> firstStop = new AtomicReference<>();
    private final Semaphore alarms = new Semaphore(0);
    private volatile boolean isShelved;

    Watchdog(Child child, FairTimer timer, PipeLink link) {
        this.child = child;
        this.timer = timer;
        this.link = link;
    }

    /** The first call gives the reason. */
    void stop(@Nullable String why, Duration patience) {
        firstStop.compareAndSet(null, new Stop(why, patience));
        timer.excuse(true);
        alarms.release();
    }

    boolean isStopping() {
        return firstStop.get() != null;
    }

    /** Notes that the program has been given something to do, so that looks are close again. */
    void wake() {
        if (isShelved) {
            isShelved = false;
            alarms.release();
        }
    }

    /**
     * Keeps watch on the calling thread. It goes by real time, because the players' time stands still while a write to this
     * program holds up the clock.
     */
    Stop awaitStop(Runnable atEachLook) throws InterruptedException {
        long activeAt = System.nanoTime();
        long checkedAt = activeAt;
        while (true) {
            long untilShelved = link.isBetweenMatches() ? UNTIL_SHELVED_AFTER_A_MATCH : UNTIL_SHELVED;
            // The flag is set first, so that a turn which begins now either prevents the shelving or wakes this thread.
            isShelved = System.nanoTime() - activeAt > untilShelved;
            isShelved = isShelved && timer.shelve();
            if (alarms.tryAcquire(isShelved ? MILLIS_BETWEEN_RARE_LOOKS : Child.MILLIS_BETWEEN_LOOKS, MILLISECONDS)) {
                activeAt = System.nanoTime();
            }
            Stop stop = firstStop.get();
            if (stop != null) {
                return stop;
            }
            atEachLook.run();
            ProcessTree tree = child.tree();
            if (timer.look(tree)) {
                activeAt = System.nanoTime();
            }
            if (child.killIfOverLimit(tree)) {
                stop(null, Duration.ZERO);
            } else if (System.nanoTime() - checkedAt > BETWEEN_HEALTH_CHECKS) {
                checkedAt = System.nanoTime();
                checkHealth();
            }
        }
    }

    private void checkHealth() {
        if (!child.isAlive()) {
            // The reader sees no end while a grandchild holds stdout open.
            stop(null, Duration.ZERO);
        } else if (link.isStuck()) {
            stop("stopped reading its stdin", Duration.ZERO);
        }
    }
}
