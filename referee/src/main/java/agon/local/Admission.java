package agon.local;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;

/** Starts matches in order of arrival, as cores come free. One player thinks at a time, so a match needs few. */
final class Admission {
    private record Entry(int cores, CompletableFuture<?> result, Executor executor, Runnable start) {}

    private final int total;
    private final Queue<Entry> queue = new ArrayDeque<>();
    private int free;

    Admission(int cores) {
        total = cores;
        free = cores;
    }

    /** The match holds its cores until it has a result. One that wants more than there are runs alone. */
    synchronized void enter(int cores, CompletableFuture<?> result, Executor executor, Runnable start) {
        queue.add(new Entry(Math.min(cores, total), result, executor, start));
        admit();
    }

    private synchronized void leave(int cores) {
        free += cores;
        admit();
    }

    private void admit() {
        while (!queue.isEmpty() && queue.peek().cores() <= free) {
            Entry entry = queue.remove();
            if (!entry.result().isDone()) {
                free -= entry.cores();
                entry.executor().execute(() -> {
                    var unused = entry.result().whenComplete((record, failure) -> leave(entry.cores()));
                    entry.start().run();
                });
            }
        }
    }
}
