package agon.clock;

import java.util.concurrent.Future;

/** The time that players are judged by. It stands still while the referee itself is held up. */
public interface Timekeeper {
    /** Returns the time in nanoseconds, from an arbitrary start. */
    long now();

    /** For how long this time has stood still, in all. */
    long pausedNanos();

    /** Runs a short task after a delay in real time, in which less of this time may have passed. */
    Future<?> schedule(long delayNanos, Runnable task);

    static Timekeeper system() {
        return Heartbeat.INSTANCE;
    }
}
