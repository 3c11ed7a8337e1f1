package agon.process;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import agon.link.LineReader;
import agon.message.Message;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Decides which thread reads a program's output. Java can only wait for a pipe by blocking on it, so as a rule one thread
 * stays with each program.
 *
 * <p>Between programs that answer at once, that would cost a switch of threads for every move. There the thread that has
 * refereed a move follows the turn, and waits for the next program's answer itself. The output that it leaves is read again
 * at its program's next turn, or at the watchdog's next look if that comes first.
 */
final class Stdout {
    /** A move that takes less time than this involved no search. */
    static final long INSTANT_NANOS = MILLISECONDS.toNanos(1);

    /** Far more than anyone prints on purpose. Past it, reading slows down, so that a flood can't take a core. */
    private static final int FLOOD_LINES = 10_000;

    private static final int FLOOD_LINES_BETWEEN_RESTS = 100;

    /** Hears the lines in order and one at a time, but not always on the same thread. */
    interface Listener {
        /** Handles a line that came so many nanoseconds after the latest turn began, and tells whether it was a move. */
        boolean hear(LineReader line, long sinceAsked);

        /** The output has ended. */
        void closed();
    }

    private final InputStream stream;
    private final LineReader lines;
    private final FairTimer timer;
    private final Listener listener;
    private final AtomicBoolean hasReader = new AtomicBoolean();
    private final CountDownLatch closed = new CountDownLatch(1);

    /**
     * Whether its last move came at once, with no other line before it. Only such a program is left with no reader.
     * Another thread may see an old value, which at worst costs a switch of threads.
     */
    private boolean isInstant;

    private volatile boolean isEnding;
    private volatile boolean isAbandoned;

    Stdout(InputStream stream, FairTimer timer, Listener listener) {
        this.stream = stream;
        this.timer = timer;
        this.listener = listener;
        lines = new LineReader(stream, Message.LONGEST_LINE);
    }

    /** Sees to it that the answer is read to a turn that has just reached the program. */
    void expectAnswer() {
        if (hasReader.get()) {
            timer.delivered();
        }
        if (isInstant && Thread.currentThread() instanceof ReaderThread thread && thread.next == null) {
            thread.next = this;
        } else {
            attend();
        }
    }

    /** Gives it a reader if it has none. */
    void attend() {
        if (!hasReader.get()) {
            ReaderThread.POOL.execute(this::follow);
        }
    }

    /** Keeps a reader with it from now on. */
    void readToEnd() {
        isEnding = true;
        attend();
    }

    /** Waits for the end of the output. If a grandchild holds the pipe open, reading stops after its next line. */
    void awaitEnd(Duration patience) throws InterruptedException {
        isAbandoned = !closed.await(patience.toMillis(), MILLISECONDS);
    }

    private void follow() {
        ReaderThread thread = (ReaderThread) Thread.currentThread();
        Stdout output = this;
        while (output != null && output.hasReader.compareAndSet(false, true)) {
            output = output.read(thread);
        }
    }

    /** Reads until the turn passes to an output that this thread should follow, and returns that, or null at the end. */
    private @Nullable Stdout read(ReaderThread thread) {
        timer.readBy(thread);
        Stdout next = null;
        try {
            for (long sinceMove = 1; !isAbandoned && lines.next(); sinceMove++) {
                long sinceAsked = timer.answered();
                boolean isMove = listener.hear(lines, sinceAsked);
                isInstant = isMove && sinceMove == 1 && sinceAsked < INSTANT_NANOS;
                sinceMove = isMove ? 0 : sinceMove;
                next = passOn(thread);
                if (next != null) {
                    return next;
                } else if (sinceMove > FLOOD_LINES && sinceMove % FLOOD_LINES_BETWEEN_RESTS == 0) {
                    LockSupport.parkNanos(MILLISECONDS.toNanos(1));
                }
            }
        } catch (IOException broken) {
            // A broken pipe means the same as the end of the program's output.
        } finally {
            if (next == null) {
                close(thread);
            }
        }
        return null;
    }

    /** Leaves this output for the one that was just asked for a move and returns that, or else finds it another reader. */
    private @Nullable Stdout passOn(ReaderThread thread) {
        Stdout next = thread.next;
        thread.next = null;
        if (next == null || next == this) {
            return null;
        } else if (!isInstant) {
            next.attend();
            return null;
        }
        hasReader.set(false);
        // Whoever came a moment ago saw a reader here, and relies on it.
        if (isEnding || timer.isInTurn()) {
            attend();
        }
        return next;
    }

    private void close(ReaderThread thread) {
        isInstant = false;
        passOn(thread);
        try (stream) {
            listener.closed();
        } catch (IOException broken) {
            // Nothing more was to be read.
        } finally {
            closed.countDown();
        }
    }
}
