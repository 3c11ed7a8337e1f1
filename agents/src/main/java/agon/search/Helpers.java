package agon.search;

import agon.agent.Stopwatch;
import agon.thread.Daemons;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;

/** Runs a search on the calling thread while helpers search the same tree, only to fill the table that all share. */
public final class Helpers {
    private static final Executor THREADS = Executors.newCachedThreadPool(Daemons.named("search"));

    /** The calling thread's answer, and how many nodes the helpers visited meanwhile. */
    public record Helped<T>(T answer, long nodes) {}

    private Helpers() {}

    /**
     * Returns only once every helper has stopped.
     *
     * @param helpers each searches until its stopwatch says that the answer is no longer wanted, and counts its nodes
     */
    public static <T> Helped<T> run(Supplier<T> search, List<ToLongFunction<Stopwatch>> helpers) {
        AtomicBoolean answered = new AtomicBoolean();
        Stopwatch untilAnswered = () -> answered.get() ? Long.MAX_VALUE : 0;
        List<CompletableFuture<Long>> helping = new ArrayList<>();
        helpers.forEach(
                helper -> helping.add(CompletableFuture.supplyAsync(() -> helper.applyAsLong(untilAnswered), THREADS)));
        T answer;
        long nodes;
        try {
            answer = search.get();
        } finally {
            answered.set(true);
            nodes = helping.stream().mapToLong(Helpers::await).sum();
        }
        return new Helped<>(answer, nodes);
    }

    private static long await(CompletableFuture<Long> helper) {
        try {
            return helper.join();
        } catch (CompletionException failed) {
            throw failed.getCause() instanceof RuntimeException cause ? cause : failed;
        }
    }
}
