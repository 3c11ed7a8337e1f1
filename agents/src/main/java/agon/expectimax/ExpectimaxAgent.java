package agon.expectimax;

import agon.agent.Budget;
import agon.agent.Decision;
import agon.game.State;
import agon.search.IterativeDeepening;
import agon.thread.Daemons;
import agon.trace.Traceable;
import agon.trace.Tracer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;

/** Decides on the calling thread, while any helpers search the same tree in other orders to fill the caches. */
final class ExpectimaxAgent implements Traceable {
    private static final Executor HELPERS = Executors.newCachedThreadPool(Daemons.named("expectimax"));

    /** The first runs on the calling thread. */
    private final List<IterativeDeepening> threads;

    private final List<ValueCache> caches;
    private volatile boolean decided;

    ExpectimaxAgent(List<IterativeDeepening> threads, List<ValueCache> caches) {
        this.threads = threads;
        this.caches = caches;
    }

    @Override
    public void reset(long seed) {
        threads.forEach(thread -> thread.reset(seed));
    }

    @Override
    public Decision decide(State own, Budget budget, @Nullable Tracer tracer) {
        caches.forEach(ValueCache::clear);
        return threads.size() == 1 || tracer != null
                ? threads.get(0).decide(own, budget, tracer)
                : decideTogether(own, budget);
    }

    private Decision decideTogether(State own, Budget budget) {
        decided = false;
        Budget untilDecided = new Budget(budget.targetNanos(), budget.limitNanos(), () -> decided ? Long.MAX_VALUE : 0);
        List<CompletableFuture<Decision>> helping = new ArrayList<>();
        for (IterativeDeepening helper : threads.subList(1, threads.size())) {
            State copy = own.copy();
            helping.add(CompletableFuture.supplyAsync(() -> helper.decide(copy, untilDecided), HELPERS));
        }
        Decision decision;
        try {
            decision = threads.get(0).decide(own, budget);
        } finally {
            decided = true;
        }
        long helped = helping.stream().mapToLong(help -> help.join().nodes()).sum();
        return new Decision(
                decision.move(), decision.value(), decision.depth(), decision.nodes() + helped, decision.line());
    }
}
