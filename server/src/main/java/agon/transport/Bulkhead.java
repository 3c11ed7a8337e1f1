package agon.transport;

import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Limits how many tasks with the same key run at once. The others wait in order, and hold no thread meanwhile. */
final class Bulkhead {
    private static final class Compartment {
        final Queue<CompletableFuture<Void>> waiting = new ArrayDeque<>();
        int running;
    }

    private final int mostRunning;
    private final Map<Object, Compartment> compartments = new HashMap<>();

    Bulkhead(int mostRunning) {
        this.mostRunning = mostRunning;
    }

    /** The task must only start its work, which counts as running until the future that it returns completes. */
    <T> CompletableFuture<T> run(Object key, Supplier<CompletableFuture<T>> task) {
        return enter(key).thenCompose(admitted -> task.get()).whenComplete((result, failure) -> {
            CompletableFuture<Void> next = leave(key);
            if (next != null) {
                next.complete(null);
            }
        });
    }

    private synchronized CompletableFuture<Void> enter(Object key) {
        Compartment compartment = compartments.computeIfAbsent(key, first -> new Compartment());
        CompletableFuture<Void> admitted = new CompletableFuture<>();
        if (compartment.running < mostRunning) {
            compartment.running++;
            admitted.complete(null);
        } else {
            compartment.waiting.add(admitted);
        }
        return admitted;
    }

    /** Returns the waiting task that takes over the place, if there is one. */
    private synchronized @Nullable CompletableFuture<Void> leave(Object key) {
        Compartment compartment = Objects.requireNonNull(compartments.get(key));
        if (compartment.waiting.isEmpty() && --compartment.running == 0) {
            compartments.remove(key);
        }
        return compartment.waiting.poll();
    }
}
