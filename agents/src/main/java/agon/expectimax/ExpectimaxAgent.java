package agon.expectimax;

import agon.agent.Budget;
import agon.agent.Decision;
import agon.agent.Stopwatch;
import agon.game.State;
import agon.search.Helpers;
import agon.search.IterativeDeepening;
import agon.trace.Traceable;
import agon.trace.Tracer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Decides with the first search on the calling thread, while any others search in other orders to fill the caches. */
record ExpectimaxAgent(List<IterativeDeepening> threads, List<ValueCache> caches) implements Traceable {

    @Override
    public void reset(long seed) {
        threads.forEach(thread -> thread.reset(seed));
    }

    @Override
    public Decision decide(State own, Budget budget, @Nullable Tracer tracer) {
        caches.forEach(ValueCache::clear);
        if (threads.size() == 1 || tracer != null) {
            return threads.get(0).decide(own, budget, tracer);
        }
        List<ToLongFunction<Stopwatch>> helpers = new ArrayList<>();
        for (IterativeDeepening helper : threads.subList(1, threads.size())) {
            State copy = own.copy();
            helpers.add(
                    stopwatch -> helper.decide(copy, new Budget(budget.targetNanos(), budget.limitNanos(), stopwatch))
                            .nodes());
        }
        Helpers.Helped<Decision> helped = Helpers.run(() -> threads.get(0).decide(own, budget), helpers);
        Decision found = helped.answer();
        return new Decision(found.move(), found.value(), found.depth(), found.nodes() + helped.nodes(), found.line());
    }
}
