package agon.search;

import agon.agent.Budget;
import agon.agent.Decision;
import agon.agent.Limits;
import agon.agent.Meter;
import agon.game.Game;
import agon.game.State;
import agon.trace.Traceable;
import agon.trace.Tracer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs a search one level deeper each time, so that a move is ready whenever the time or the nodes run out. */
public final class IterativeDeepening implements Traceable {
    /** A search that skips to its depth keeps an eighth of its budget, for shallower searches in case it fails. */
    private static final int RESERVE = 8;

    /** Where nothing can stop a search, the shallower ones serve only to order moves, and every fourth is enough. */
    private static final int LONG_STEP = 4;

    private final Limits limits;
    private final Meter meter;
    private final DepthSearch search;
    private final int[] moves;

    public IterativeDeepening(Game game, Limits limits, Meter meter, DepthSearch search) {
        this.limits = limits;
        this.meter = meter;
        this.search = search;
        moves = new int[game.traits().moveCodes()];
    }

    @Override
    public void reset(long seed) {
        search.reset();
    }

    @Override
    public Decision decide(State own, Budget budget, @Nullable Tracer tracer) {
        long maxNodes = limits.nodesFor(own.moves(moves, 0), budget);
        search.begin(own, tracer);
        long spent = 0;
        if (limits.hasDepth() && search.skipsToDepth(limits.hasNodes() || budget.isTimed())) {
            long nanos = withoutReserve(budget.limitNanos());
            meter.start(new Budget(nanos, nanos, budget.stopwatch()), withoutReserve(maxNodes));
            double value = iterate(limits.depth(), tracer);
            if (!meter.stopped()) {
                return decision(search.line(), value, limits.depth());
            }
            spent = meter.nodes();
        }
        meter.start(budget, maxNodes);
        meter.add(spent);
        return deepen(limits.hasDepth() && !limits.hasNodes() && !budget.isTimed() ? LONG_STEP : 1, tracer);
    }

    private Decision deepen(int step, @Nullable Tracer tracer) {
        List<Integer> line = List.of(moves[0]);
        double value = Double.NaN;
        int completed = 0;
        do {
            int depth = completed > 0 ? completed + step : (limits.depth() - 1) % step + 1;
            double found = iterate(depth, tracer);
            if (!Double.isNaN(found)) {
                value = found;
                line = search.line();
            }
            if (meter.stopped()) {
                break;
            }
            completed = depth;
            if (search.isFinal(value)) {
                // The result holds at every greater depth, and so at the one that was asked for.
                return decision(line, value, limits.hasDepth() ? limits.depth() : completed);
            }
        } while (completed < Math.min(limits.depth(), Limits.MAX_DEPTH) && meter.mayDeepen());
        return decision(line, value, completed);
    }

    private double iterate(int depth, @Nullable Tracer tracer) {
        if (tracer != null) {
            tracer.enter(State.NO_MOVE);
        }
        double value = search.search(depth);
        if (tracer != null && !meter.stopped()) {
            tracer.leave(search.tracedAtRoot(value));
        }
        return value;
    }

    private Decision decision(List<Integer> line, double value, int depth) {
        // Adding 0.0 turns a negated zero into the ordinary one.
        return new Decision(line.get(0), value + 0.0, depth, meter.nodes(), line);
    }

    private static long withoutReserve(long budget) {
        return budget - budget / RESERVE;
    }
}
