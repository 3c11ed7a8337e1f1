package agon.textbook;

import agon.agent.Budget;
import agon.agent.Decision;
import agon.agent.Limits;
import agon.agent.Meter;
import agon.game.Evaluator;
import agon.game.Game;
import agon.game.Moves;
import agon.game.State;
import agon.jit.Clones;
import agon.trace.Traceable;
import agon.trace.Tracer;
import java.lang.invoke.MethodHandles;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Runs a {@link DepthSearch} once to a given depth, or ever deeper while its budget lasts. */
final class DepthAgent implements Traceable {
    /** One part in so many of a budget is kept back, for shallower searches should the depth prove out of reach. */
    private static final int RESERVE = 8;

    private final Game game;
    private final Limits limits;
    private final Meter meter = new Meter();
    private final Workspace workspace;
    private final DepthSearch search;

    DepthAgent(Class<? extends DepthSearch> template, Game game, Evaluator evaluator, Limits limits, boolean prunes) {
        this.game = game;
        this.limits = limits;
        workspace = new Workspace(game);
        Class<?> clone =
                Clones.of(MethodHandles.lookup(), template, List.of(game.start().getClass(), evaluator.getClass()));
        search = Clones.create(clone, DepthSearch.class, game, evaluator, limits, prunes, meter, workspace);
    }

    @Override
    public void reset(long seed) {
        workspace.forgetBest();
    }

    @Override
    public Decision decide(State own, Budget budget, @Nullable Tracer tracer) {
        long spent = 0;
        if (limits.hasDepth()) {
            long nanos = withoutReserve(budget.limitNanos());
            meter.start(new Budget(nanos, nanos, budget.stopwatch()), withoutReserve(limits.nodes()));
            Optional<Decision> direct = search(own, limits.depth(), tracer);
            if (direct.isPresent()) {
                return direct.get();
            }
            spent = meter.nodes();
        }
        meter.start(budget, limits.nodes());
        meter.add(spent);
        return deepen(own, tracer);
    }

    private Decision deepen(State own, @Nullable Tracer tracer) {
        Decision deepest = Decision.of(Moves.legal(game, own)[0]);
        for (int depth = 1; depth <= Math.min(limits.depth(), Limits.MAX_DEPTH); depth++) {
            deepest = search(own, depth, tracer).orElse(deepest);
            if (search.isFinal() || !meter.mayDeepen()) {
                break;
            }
        }
        return new Decision(deepest.move(), deepest.value(), deepest.depth(), meter.nodes(), deepest.line());
    }

    /** Empty if the budget ran out first. */
    private Optional<Decision> search(State own, int depth, @Nullable Tracer tracer) {
        workspace.reach(depth);
        double value = search.search(own, depth, tracer);
        if (meter.stopped()) {
            return Optional.empty();
        }
        List<Integer> line = workspace.line();
        return Optional.of(new Decision(line.get(0), value, depth, meter.nodes(), line));
    }

    private static long withoutReserve(long budget) {
        return budget - budget / RESERVE;
    }
}
