package agon.search;

import agon.agent.Budget;
import agon.agent.Decision;
import agon.agent.Stopwatch;
import agon.game.State;
import agon.spec.Option;
import agon.trace.Traceable;
import agon.trace.Tracer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Decides with the first search on the calling thread, while any others search in other orders to fill the table that all share. */
public record ParallelSearch(List<IterativeDeepening> threads, Runnable beforeEachDecision) implements Traceable {
    public static final Option<Integer> THREADS = Option.integer("threads", "how many cores to search on", 1, 256);

    @Override
    public void reset(long seed) {
        threads.forEach(thread -> thread.reset(seed));
    }

    @Override
    public Decision decide(State own, Budget budget, @Nullable Tracer tracer) {
        beforeEachDecision.run();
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
