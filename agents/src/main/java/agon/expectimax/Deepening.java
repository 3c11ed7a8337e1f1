package agon.expectimax;

import agon.agent.Budget;
import agon.agent.Decision;
import agon.agent.Limits;
import agon.agent.Meter;
import agon.game.State;
import agon.trace.Tracer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One thread's search from the root, a decision deeper each time. */
final class Deepening {
    private final Search search;
    private final Meter meter;
    private final double offset;
    private final Limits limits;
    private final boolean isAlone;
    private final int[] moves;

    Deepening(Search search, Worker worker, Limits limits, boolean isAlone) {
        this.isAlone = isAlone;
        this.search = search;
        this.meter = worker.meter();
        this.offset = worker.offset();
        this.limits = limits;
        this.moves = new int[worker.game().traits().moveCodes()];
    }

    /** {@code direct} skips the shallower searches, for when nothing can cut the last one short. */
    Decision decide(State state, Budget budget, boolean direct, @Nullable Tracer tracer) {
        meter.start(budget, limits.nodes());
        int count = state.moves(moves, 0);
        boolean hurries = count == 1 && budget.keepsUnusedTime();
        int deepest = limits.hasDepth() ? limits.depth() : hurries ? 1 : Limits.MAX_DEPTH;
        int first = (int) (offset * count);
        Decision done = Decision.of(moves[first]);
        for (int depth = direct ? deepest : 1; depth <= deepest; depth++) {
            Decision found = iterate(state, count, first, depth, tracer);
            if (meter.stopped()) {
                break;
            }
            done = found;
            // Another thread may have been to the horizon, and left only its values in the cache.
            boolean sawAll = isAlone && !search.sawHorizon();
            if (depth == deepest || sawAll || !meter.mayDeepen()) {
                break;
            }
        }
        return new Decision(done.move(), done.value(), done.depth(), meter.nodes(), done.line());
    }

    private Decision iterate(State state, int count, int first, int depth, @Nullable Tracer tracer) {
        search.begin(state, tracer);
        if (tracer != null) {
            tracer.enter(State.NO_MOVE);
        }
        int best = moves[first];
        double bestValue = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < count; i++) {
            int move = moves[(first + i) % count];
            double value = search.valueOf(move, depth, bestValue);
            if (value > bestValue) {
                bestValue = value;
                best = move;
            }
        }
        if (tracer != null && !meter.stopped()) {
            tracer.leave(bestValue);
        }
        return new Decision(best, bestValue, depth, meter.nodes(), List.of(best));
    }
}
