package agon.process;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import agon.clock.Timekeeper;
import agon.codec.Encoder;
import agon.link.Link;
import agon.message.Message;
import java.io.IOException;
import java.io.OutputStream;

/**
 * A program's stdin. A message is written on the sender's thread, which saves a hand-off on every move. That can block
 * only if the program answers turns without reading them, and {@link #isStuck} lets it be killed for that.
 *
 * <p>The messages of a match wait for {@link #flush}, so that one write can end a match and begin the next.
 */
final class PipeLink implements Link {
    /** So few fit in any pipe, and a program that prints without reading can't make its own input overflow. */
    private static final int MOST_REMARKS_A_TURN = 16;

    private static final int LOOKS_UNTIL_STUCK = 4;
    private static final long TO_CATCH_UP = MILLISECONDS.toNanos(20);

    private final OutputStream stdin;
    private final Timekeeper time;
    private final FairTimer timer;
    private final Runnable onTurnSent;
    private final Encoder unsent = new Encoder();
    private int remarks;
    private boolean hasUnsentTurn;
    private volatile boolean unflushed;
    private volatile boolean refereeing;
    private volatile boolean isBetweenMatches;
    private volatile int deliveries;

    /** This count is odd while a write is under way. */
    private volatile int progress;

    private int progressSeen;
    private int looksWithoutProgress;

    PipeLink(OutputStream stdin, Timekeeper time, FairTimer timer, Runnable onTurnSent) {
        this.onTurnSent = onTurnSent;
        this.timer = timer;
        this.stdin = stdin;
        this.time = time;
    }

    @Override
    public synchronized void send(Message message) {
        boolean isRemark = message instanceof Message.Problem || message instanceof Message.Pong;
        remarks = isRemark ? remarks + 1 : message instanceof Message.Turn ? 0 : remarks;
        if (isRemark && remarks > MOST_REMARKS_A_TURN) {
            return;
        }
        if (message instanceof Message.Turn turn) {
            timer.openTurn(MILLISECONDS.toNanos(turn.timeMs()));
            hasUnsentTurn = true;
        } else if (message instanceof Message.Start || message instanceof Message.End) {
            isBetweenMatches = message instanceof Message.End;
            timer.resume();
        }
        unsent.addLine(message);
        unflushed = true;
        if (isRemark || message instanceof Message.Welcome) {
            flush();
        }
    }

    void flush() {
        if (unflushed) {
            synchronized (this) {
                unflushed = false;
                int before = deliveries;
                write(() -> {
                    unsent.drainTo(stdin);
                    stdin.flush();
                    deliveries = before + 1;
                });
                if (hasUnsentTurn) {
                    hasUnsentTurn = false;
                    onTurnSent.run();
                }
            }
        }
    }

    @Override
    public synchronized void close() {
        flush();
        write(stdin::close);
    }

    /** The reader is waiting in a read, unless it is still busy with the results of the program's last move. */
    @Override
    public void afterNextRead(Runnable task) {
        if (refereeing) {
            var unused = time.schedule(TO_CATCH_UP, () -> lookAgain(task));
        } else {
            task.run();
        }
    }

    @Override
    public long usedSoFar(long elapsedNanos, long limitNanos) {
        return timer.usedSoFar(elapsedNanos, limitNanos, () -> refereeing);
    }

    @Override
    public long charge(long elapsedNanos) {
        return timer.closeTurn();
    }

    boolean isBetweenMatches() {
        return isBetweenMatches;
    }

    /** How many flushes have reached the pipe. */
    int deliveries() {
        return deliveries;
    }

    void setRefereeing(boolean isRefereeing) {
        refereeing = isRefereeing;
    }

    /** For one thread to ask at intervals. It counts those, not time, which would also pass while Agon is frozen. */
    boolean isStuck() {
        int now = progress;
        looksWithoutProgress = now % 2 != 0 && now == progressSeen ? looksWithoutProgress + 1 : 0;
        progressSeen = now;
        return looksWithoutProgress >= LOOKS_UNTIL_STUCK;
    }

    private void lookAgain(Runnable task) {
        var unused = time.schedule(TO_CATCH_UP, refereeing ? () -> lookAgain(task) : task);
    }

    private void write(Write write) {
        int before = progress;
        progress = before + 1;
        try {
            write.run();
        } catch (IOException closed) {
            // The program's exit or its deadline decides what that means.
        } finally {
            progress = before + 2;
        }
    }

    private interface Write {
        void run() throws IOException;
    }
}
