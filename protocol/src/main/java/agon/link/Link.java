package agon.link;

import agon.message.Message;
import java.time.Duration;

/** The sending half of a connection. Any thread may call it, and a link that has broken does nothing. */
public interface Link {
    /** Messages leave in the order of the calls, whichever threads made them. It must not wait for the other end. */
    void send(Message message);

    /** Sends what is still queued, if it can, and then closes. */
    void close();

    /** The time that this connection was measured to need on every move. */
    default Duration lag() {
        return Duration.ZERO;
    }

    /** How much of the time of the open turn counts against the bot. A program's leaves out its waits for a core. */
    default long usedSoFar(long elapsedNanos, long limitNanos) {
        return elapsedNanos;
    }

    /** The same for a turn that has just been answered. */
    default long charge(long elapsedNanos) {
        return elapsedNanos;
    }

    /**
     * Runs a task once whatever has already arrived has been read. A deadline takes this second look before it blames
     * anyone, since a punctual reply may be waiting behind a busy reader.
     */
    default void afterNextRead(Runnable task) {
        task.run();
    }
}
