package agon.local;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Queue;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * The threads that agents think on. Work arrives through shares, and the share that has had the least time goes next,
 * so a bot with sixty matches against a slow agent doesn't hold up a bot with one.
 */
final class Cores implements AutoCloseable {
    private final TreeSet<Share> waiting = new TreeSet<>(
            Comparator.<Share>comparingLong(share -> share.usedNanos).thenComparingLong(share -> share.serial));
    private final Set<Core> cores = new HashSet<>();
    private volatile boolean anyWaiting;
    private long shares;

    /** What the share that was served last had used. An idle share can't save up time from before that. */
    private long level;

    Cores(int count) {
        for (int i = 0; i < count; i++) {
            addCore();
        }
    }

    static boolean isOneCalling() {
        return Thread.currentThread() instanceof Core;
    }

    synchronized Executor newShare() {
        return new Share(shares++);
    }

    /** Gives up on a thread that an agent won't give back, and starts another in its place. */
    synchronized void replace(Thread stuck) {
        if (stuck instanceof Core core && cores.remove(core)) {
            core.retire();
            addCore();
        }
    }

    @Override
    public synchronized void close() {
        cores.forEach(Core::retire);
        cores.clear();
    }

    private synchronized void addCore() {
        Core core = new Core();
        cores.add(core);
        core.start();
    }

    private synchronized void enqueue(Share share, Runnable task) {
        if (share.tasks.isEmpty()) {
            share.usedNanos = Math.max(share.usedNanos, level);
            waiting.add(share);
        }
        share.tasks.add(task);
        anyWaiting = true;
        notify();
    }

    private synchronized Runnable take(Core core) throws InterruptedException {
        while (waiting.isEmpty()) {
            wait();
        }
        Share share = waiting.first();
        if (share.tasks.size() == 1) {
            waiting.remove(share);
            anyWaiting = !waiting.isEmpty();
        }
        level = share.usedNanos;
        core.serving = share;
        return share.tasks.remove();
    }

    private synchronized void charge(@Nullable Share share, long nanos) {
        if (share != null) {
            boolean wasWaiting = waiting.remove(share);
            share.usedNanos += nanos;
            if (wasWaiting) {
                waiting.add(share);
            }
        }
    }

    private final class Share implements Executor {
        final long serial;
        final Queue<Runnable> tasks = new ArrayDeque<>(1);
        long usedNanos;

        Share(long serial) {
            this.serial = serial;
        }

        /** While nobody else waits, a task's successor stays on its thread, so a whole match needs no hand-off. */
        @Override
        public void execute(Runnable task) {
            if (!anyWaiting
                    && Thread.currentThread() instanceof Core core
                    && core.serving == this
                    && core.next == null
                    && !core.retired) {
                core.next = task;
            } else {
                enqueue(this, task);
            }
        }
    }

    private final class Core extends Thread {
        volatile boolean retired;

        @Nullable
        Share serving;

        @Nullable
        Runnable next;

        Core() {
            super("agon-agents");
            setDaemon(true);
        }

        void retire() {
            retired = true;
            interrupt();
        }

        @Override
        public void run() {
            while (!retired) {
                try {
                    runInSuccession(take(this));
                } catch (InterruptedException woken) {
                    // Only the flag ends this thread, since an agent may interrupt it for reasons of its own.
                }
            }
        }

        /** Only the last task can have kept anyone waiting, so only it is charged. */
        private void runInSuccession(Runnable first) {
            long began = 0;
            for (Runnable task = first; task != null; task = next) {
                next = null;
                began = System.nanoTime();
                task.run();
            }
            charge(serving, System.nanoTime() - began);
        }
    }
}
