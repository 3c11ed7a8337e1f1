package agon.process;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import agon.clock.Timekeeper;
import agon.process.ProcessTree.Times;
import java.util.function.BooleanSupplier;

/**
 * Keeps one process's time fair. It is not charged for waiting for a core, and it is paused out of its turn if it computes
 * then. Asking the system costs as much as ten instant moves, so short turns are charged by the wall and asked about together.
 */
final class FairTimer {
    private static final long NOT_YET = Long.MAX_VALUE;
    private static final long MOST_UNEXAMINED = MILLISECONDS.toNanos(20);

    /** A program can keep itself waiting, as by lowering its priority, so the wall is a backstop. */
    private static final int BACKSTOP_FACTOR = 20;

    private static final long BACKSTOP_SLACK = SECONDS.toNanos(10);

    /** A program that floods its output keeps its reader busy, and must not be excused for that without end. */
    private static final long MOST_DELAY_OF_MESSENGERS = SECONDS.toNanos(1);

    /** The CPU time that a program may use out of turn: for loading before its first turn, and later for reading messages. */
    private static final long FIRST_CREDIT = SECONDS.toNanos(1);

    private static final long MOST_CREDIT = MILLISECONDS.toNanos(30);

    /** Credit returns at a hundredth of the time that passes, so a debt lasts a few seconds at most. */
    private static final int REFILL_DIVISOR = 100;

    /** The time of a thread that is running is brought up to date only at each tick of the kernel. */
    private static final long ROUNDING = MILLISECONDS.toNanos(4);

    /** A JVM with nothing to do uses less than this between two looks. */
    private static final long IDLE_CPU = MILLISECONDS.toNanos(2);

    private final Child child;
    private final Timekeeper time;
    private final Runnable onResume;
    private final Messengers messengers;

    // These describe the turns since the program was last examined.
    private Times examined = Times.NONE;
    private long messengersWaited;
    private long pausedWhenExamined;
    private long unexamined;

    // These describe the time since the last look.
    private Times lastLook = Times.NONE;
    private long lookedAt;
    private long inTurn;

    private volatile boolean isInTurn;
    private volatile long askedAt;
    private volatile long deliveredAt;
    private volatile long answeredAt;
    private long allowed;
    private long credit = FIRST_CREDIT;
    private boolean isExcused = true;
    private boolean isPaused;

    /** @param onResume is called whenever the program is given something to do */
    FairTimer(Child child, Timekeeper time, Runnable onResume) {
        this.onResume = onResume;
        this.child = child;
        this.time = time;
        messengers = new Messengers(child.scriptFolder());
    }

    /** It is called at the program's {@code hello}. */
    synchronized void start() {
        lookedAt = time.now();
        lastLook = child.tree().times();
        restart(lastLook, messengers.waited());
        isExcused = false;
    }

    /** While it is excused, as when it may be exiting, a program may compute out of turn. */
    synchronized void excuse(boolean excused) {
        isExcused = excused;
        if (excused) {
            resume();
        }
    }

    /** Lets it run until the next look, so that it can read a message. */
    synchronized void resume() {
        onResume.run();
        if (isPaused) {
            isPaused = false;
            child.pause(false);
        }
    }

    synchronized void openTurn(long allowedNanos) {
        isInTurn = true;
        askedAt = time.now();
        deliveredAt = NOT_YET;
        allowed = allowedNanos;
        credit = Math.min(credit, MOST_CREDIT);
        resume();
    }

    boolean isInTurn() {
        return isInTurn;
    }

    /** Notes that a thread has begun to read the program's output. An answer that had no reader until now was not late. */
    void readBy(ReaderThread thread) {
        messengers.setReader(thread);
        delivered();
    }

    /** Notes that a turn has reached the pipe and its answer is awaited. The sender may have had to wait for a core first. */
    void delivered() {
        if (deliveredAt == NOT_YET) {
            deliveredAt = time.now();
        }
    }

    /** Notes that a message has been read, before any wait for a lock, and returns the time since the turn began. */
    long answered() {
        long now = time.now();
        answeredAt = now;
        return now - askedAt;
    }

    /** Closes the turn, and returns the time to be charged for it. */
    synchronized long closeTurn() {
        long end = Math.max(askedAt, answeredAt);
        long charged = end - askedAt;
        isInTurn = false;
        inTurn += Math.max(0, end - Math.max(askedAt, lookedAt));
        if (charged >= allowed / 2 || unexamined + charged >= MOST_UNEXAMINED) {
            Times now = child.tree().times();
            charged = used(end, now, false, 0);
            restart(now, messengers.waited());
        } else {
            unexamined += charged;
        }
        pauseIfInDebt();
        return charged;
    }

    /** How much of a turn that is still open counts against the program. */
    long usedSoFar(long elapsed, long limit, BooleanSupplier isAnswerRead) {
        if (elapsed > BACKSTOP_FACTOR * limit + BACKSTOP_SLACK) {
            return elapsed;
        }
        // The time is taken first, so that whatever holds up this thread from now on is not charged.
        long end = time.now();
        ProcessTree tree = child.tree();
        boolean mayBeWaiting = tree.isComputing()
                || isAnswerRead.getAsBoolean()
                || (elapsed < limit + MOST_DELAY_OF_MESSENGERS && messengers.isAnyBusy());
        Times now = tree.times();
        synchronized (this) {
            return used(end, now, mayBeWaiting, ROUNDING);
        }
    }

    /** For one thread to call at intervals. It tells whether the program has had a turn, or has computed, since the last call. */
    boolean look(ProcessTree tree) {
        Times times = tree.times();
        long waits = messengers.waited();
        synchronized (this) {
            long now = time.now();
            long cpu = times.cpuSince(lastLook);
            long ownTime = inTurn + (isInTurn ? now - Math.max(askedAt, lookedAt) : 0);
            if (!isExcused) {
                long stolen = Math.max(0, cpu - (ownTime > 0 ? ownTime + ROUNDING : 0));
                long refilled = Math.max(credit, Math.min(MOST_CREDIT, credit + (now - lookedAt) / REFILL_DIVISOR));
                credit = Math.max(-MOST_CREDIT, refilled - stolen);
            }
            if (isPaused && ownTime == 0 && cpu > 0) {
                // Something has woken it, so the signal must be sent again.
                isPaused = false;
            }
            if (!isInTurn) {
                pauseIfInDebt();
            }
            // What it did between its turns must not count in the next.
            if (!isInTurn && ownTime == 0) {
                restart(times, waits);
            }
            lastLook = times;
            lookedAt = now;
            inTurn = 0;
            return cpu > IDLE_CPU || ownTime > 0;
        }
    }

    /** Pauses a sandbox that is not needed, so that it can't fill memory unseen. It tells whether looks may now be rare. */
    synchronized boolean shelve() {
        if (isInTurn || isExcused) {
            return false;
        }
        if (child.isSandboxed()) {
            pause();
        }
        return true;
    }

    /**
     * The wall time less the waits, but never less than the CPU time of all its threads, so that threads which keep one another
     * waiting gain nothing. A wait is reported only once it ends, so during one the CPU time is all that is known.
     */
    private long used(long end, Times now, boolean mayBeWaiting, long cpuError) {
        if (now.threads().isEmpty()) {
            return end - askedAt;
        }
        long waits = now.waitSince(examined) + messengers.waited() - messengersWaited;
        long notWaiting = mayBeWaiting ? 0 : unexamined + end - Math.min(end, deliveredAt) - waits;
        // It may have computed in an earlier turn while the players' time stood still.
        long cpu = now.cpuSince(examined) - cpuError - (time.pausedNanos() - pausedWhenExamined);
        long used = Math.max(cpu, notWaiting) - unexamined;
        return Math.max(0, Math.min(end - askedAt, used));
    }

    private void restart(Times now, long waits) {
        examined = now;
        pausedWhenExamined = time.pausedNanos();
        messengersWaited = waits;
        unexamined = 0;
    }

    private void pauseIfInDebt() {
        if (credit < 0 && !isExcused) {
            pause();
        }
    }

    private void pause() {
        if (!isPaused) {
            isPaused = true;
            child.pause(true);
        }
    }
}
