package agon.expectimax;

import agon.agent.Budget;
import agon.agent.Decision;
import agon.agent.Limits;
import agon.game.State;
import agon.thread.Daemons;
import agon.trace.Traceable;
import agon.trace.Tracer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;

/** Decides on the calling thread, while any helpers search the same tree in other orders to fill the cache. */
final class ExpectimaxAgent implements Traceable {
    private static final Executor HELPERS = Executors.newCachedThreadPool(Daemons.named("expectimax"));

    private final Deepening main;
    private final List<Deepening> helpers;
    private final List<Cache> caches;
    private final Limits limits;
    private volatile boolean decided;

    ExpectimaxAgent(List<Deepening> threads, List<Cache> caches, Limits limits) {
        this.main = threads.get(0);
        this.helpers = threads.subList(1, threads.size());
        this.caches = caches;
        this.limits = limits;
    }

    @Override
    public void reset(long seed) {
        // Nothing outlives a decision.
    }

    @Override
    public Decision decide(State own, Budget budget, @Nullable Tracer tracer) {
        caches.forEach(Cache::clear);
        boolean direct = limits.hasDepth() && !limits.hasNodes() && !budget.isTimed();
        return helpers.isEmpty() || tracer != null
                ? main.decide(own, budget, direct, tracer)
                : decideTogether(own, budget, direct);
    }

    private Decision decideTogether(State own, Budget budget, boolean direct) {
        decided = false;
        Budget untilDecided = Budget.unlimited(() -> decided ? Long.MAX_VALUE : 0);
        List<CompletableFuture<Decision>> helping = new ArrayList<>();
        for (Deepening helper : helpers) {
            State copy = own.copy();
            helping.add(CompletableFuture.supplyAsync(() -> helper.decide(copy, untilDecided, direct, null), HELPERS));
        }
        Decision decision;
        try {
            decision = main.decide(own, budget, direct, null);
        } finally {
            decided = true;
        }
        long helped = helping.stream().mapToLong(help -> help.join().nodes()).sum();
        return new Decision(
                decision.move(), decision.value(), decision.depth(), decision.nodes() + helped, decision.line());
    }
}
