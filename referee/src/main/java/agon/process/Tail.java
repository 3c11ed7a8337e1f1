package agon.process;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import agon.thread.Daemons;
import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.locks.LockSupport;

/**
 * The end of a program's stderr.
 *
 * <p>No thread ever blocks on this pipe. Whoever wants the text first reads what has arrived, so what a program wrote
 * before a move always belongs to that move. A thread that was waiting in a read could still be holding it. The drainer
 * only looks in at intervals, since a full pipe would block the program.
 */
final class Tail {
    /** The most bytes that {@link #take} gives. */
    private static final int KEPT = 16 * 1024;

    /** The most bytes that {@link #text} gives. */
    private static final int SHOWN = 4096;

    /** Holds an endless flood to some 60 MB a second, which takes a few percent of a core. */
    private static final long WHILE_WRITING = MILLISECONDS.toNanos(1);

    private static final long WHILE_THINKING = MILLISECONDS.toNanos(5);
    private static final long WHILE_IDLE = MILLISECONDS.toNanos(250);

    private static final int LOOKS_UNTIL_SILENT = 1000;

    private final InputStream stderr;
    private final Thread drainer = Daemons.named("program-stderr").newThread(this::drain);
    private final byte[] kept = new byte[KEPT];

    // These count bytes from the start of the stream.
    private long written;
    private long taken;
    private long forgotten;

    private long looks;
    private volatile boolean isThinking = true;
    private volatile boolean isDozing;
    private volatile boolean isClosed;

    Tail(InputStream stderr) {
        this.stderr = stderr;
    }

    void start() {
        drainer.start();
    }

    /** Notes that the program is on the clock until the next {@link #take}, and so must not wait long for the pipe. */
    void attend() {
        isThinking = true;
        if (isDozing) {
            LockSupport.unpark(drainer);
        }
    }

    /** Notes that nobody is waiting for the program. */
    void relax() {
        isThinking = false;
    }

    /**
     * What the program has written since the last call. If that is too much, it is the end, after a note.
     *
     * @param isHurried whether to spare the system calls of a look, if the program has long been silent. They would be a
     *     tenth of the cost of a move that comes at once. The drainer then finds the program's first words a little late.
     */
    synchronized String take(boolean isHurried) {
        relax();
        if (!isHurried || written > 0 || looks < LOOKS_UNTIL_SILENT) {
            looks++;
            readArrived();
        }
        long fresh = written - taken;
        taken = written;
        if (fresh > KEPT) {
            return "[" + (fresh - KEPT) + " bytes left out]\n" + last(KEPT);
        }
        return fresh == 0 ? "" : last(fresh);
    }

    /** The last few kilobytes. */
    synchronized String text() {
        readArrived();
        return last(Math.min(SHOWN, written - forgotten)).stripTrailing();
    }

    /** Keeps what has been taken out of {@link #text}. */
    synchronized void forgetTaken() {
        forgotten = taken;
    }

    synchronized boolean isEmpty() {
        return written == 0;
    }

    synchronized void close() {
        try (stderr) {
            readArrived();
        } catch (IOException broken) {
            // The program is gone, and what it wrote is kept.
        }
        isClosed = true;
        LockSupport.unpark(drainer);
    }

    private void drain() {
        while (!isClosed) {
            boolean isWriting = readArrived();
            // Set before the look at isThinking, so that attend() either is seen or wakes this thread.
            isDozing = true;
            long rest = isWriting ? WHILE_WRITING : isThinking ? WHILE_THINKING : WHILE_IDLE;
            isDozing = rest == WHILE_IDLE;
            LockSupport.parkNanos(rest);
        }
    }

    /** Tells whether anything had arrived. */
    private synchronized boolean readArrived() {
        try {
            int arrived = isClosed ? 0 : stderr.available();
            for (int left = arrived; left > 0; left -= KEPT) {
                int count = Math.min(left, KEPT);
                System.arraycopy(kept, count, kept, 0, KEPT - count);
                written += stderr.readNBytes(kept, KEPT - count, count);
            }
            return arrived > 0;
        } catch (IOException closed) {
            return false;
        }
    }

    private String last(long bytes) {
        return new String(kept, KEPT - (int) bytes, (int) bytes, UTF_8).replace("\r\n", "\n");
    }
}
