package agon.agent;

/** The time charged to a decision so far. A reading may cost a system call, so searches take one now and then. */
@FunctionalInterface
public interface Stopwatch {
    /** {@link Long#MAX_VALUE} once the decision is no longer wanted, which ends even an unlimited budget. */
    long elapsedNanos();

    /** Measures wall time from now, and gives up when the thread that reads it is interrupted. */
    static Stopwatch start() {
        long started = System.nanoTime();
        return () -> Thread.currentThread().isInterrupted() ? Long.MAX_VALUE : System.nanoTime() - started;
    }
}
