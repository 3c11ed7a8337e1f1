package agon.clock;

import java.time.Duration;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;

/** Time that passes only when a test says so. */
public final class FakeTime implements Timekeeper {
    private record Timer(long due, FutureTask<?> task) {}

    private final PriorityQueue<Timer> timers = new PriorityQueue<>(Comparator.comparingLong(Timer::due));
    private long realTime;
    private long paused;

    @Override
    public synchronized long now() {
        return realTime - paused;
    }

    @Override
    public synchronized long pausedNanos() {
        return paused;
    }

    @Override
    public synchronized Future<?> schedule(long delayNanos, Runnable task) {
        Timer timer = new Timer(realTime + delayNanos, new FutureTask<>(task, null));
        timers.add(timer);
        return timer.task();
    }

    /** Real time passes while the referee stands still. */
    public void freeze(Duration time) {
        synchronized (this) {
            paused += time.toNanos();
        }
        pass(time);
    }

    public void pass(Duration time) {
        synchronized (this) {
            realTime += time.toNanos();
        }
        for (Timer timer = nextDue(); timer != null; timer = nextDue()) {
            timer.task().run();
        }
    }

    private synchronized Timer nextDue() {
        return !timers.isEmpty() && timers.peek().due() <= realTime ? timers.remove() : null;
    }
}
