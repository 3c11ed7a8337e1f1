package agon.clock;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import agon.thread.Daemons;
import agon.windows.Windows;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;

/**
 * Real time, except that it never runs far ahead of a thread's regular beat. Whatever stops that thread, such as
 * garbage collection, a signal or a sleeping laptop, therefore stops every player's clock, and it doesn't matter which
 * thread wakes first afterwards.
 */
final class Heartbeat implements Timekeeper {
    private static final long PERIOD = MILLISECONDS.toNanos(10);

    /** Above the usual delay in waking a thread on a busy machine, and well below the least default grace. */
    private static final long LONGEST_GAP = MILLISECONDS.toNanos(25);

    static final Heartbeat INSTANCE = new Heartbeat();

    private record Beat(long at, long paused) {
        long pausedBy(long realTime) {
            return paused + Math.max(0, realTime - at - LONGEST_GAP);
        }
    }

    private final ScheduledThreadPoolExecutor timer = new ScheduledThreadPoolExecutor(1, Daemons.named("clock"));
    private volatile Beat last = new Beat(System.nanoTime(), 0);

    private Heartbeat() {
        if (Windows.isThisSystem()) {
            Windows.sharpenTimers();
        }
        timer.setRemoveOnCancelPolicy(true);
        var unused = timer.scheduleWithFixedDelay(this::beat, PERIOD, PERIOD, NANOSECONDS);
    }

    @Override
    public long now() {
        while (true) {
            Beat beat = last;
            long realTime = System.nanoTime();
            // A pause between the two readings would pair a time with the wrong beat.
            if (beat.at() == last.at()) {
                return realTime - beat.pausedBy(realTime);
            }
        }
    }

    @Override
    public long pausedNanos() {
        return last.pausedBy(System.nanoTime());
    }

    @Override
    public Future<?> schedule(long delayNanos, Runnable task) {
        return timer.schedule(task, delayNanos, NANOSECONDS);
    }

    private void beat() {
        long realTime = System.nanoTime();
        last = new Beat(realTime, last.pausedBy(realTime));
    }
}
