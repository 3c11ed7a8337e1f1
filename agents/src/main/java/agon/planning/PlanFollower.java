package agon.planning;

import agon.agent.Budget;
import agon.agent.Decision;
import agon.agent.Limits;
import agon.agent.Meter;
import agon.agent.Resignation;
import agon.agent.Values;
import agon.game.Game;
import agon.game.State;
import agon.spec.Option;
import agon.trace.Traceable;
import agon.trace.Tracer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Plans on its first turn and then plays the plan. With no plan, it resigns. */
public final class PlanFollower implements Traceable {
    /** Some searches would outlast their user on a 15-puzzle, so every planner has a limit. */
    public static final Option<Long> NODES = Limits.NODES.orElse("1000000000");

    /** Why a planner resigns once it has tried everything, as opposed to running out of time or memory. */
    public static final String UNSOLVABLE = "found the position unsolvable within the moves allowed";

    private final Planner planner;
    private final long nodes;
    private final Meter meter;

    private List<Integer> plan = List.of();
    private int played;

    /** The position that the rest of the plan is for. */
    private long expectedKey;

    public PlanFollower(Game game, Planner planner, long nodes) {
        meter = new Meter(game);
        this.planner = planner;
        this.nodes = nodes;
    }

    @Override
    public void reset(long seed) {
        plan = List.of();
    }

    @Override
    public Decision decide(State own, Budget budget, @Nullable Tracer tracer) {
        meter.start(budget, nodes);
        if (played >= plan.size() || own.key() != expectedKey) {
            plan = tracer == null ? planner.plan(own.copy(), meter) : planner.plan(own.copy(), meter, tracer);
            played = 0;
        }
        if (plan.isEmpty()) {
            throw new Resignation(failure());
        }
        List<Integer> rest = plan.subList(played++, plan.size());
        own.play(rest.get(0));
        expectedKey = own.key();
        own.undo();
        return new Decision(rest.get(0), Values.win(rest.size()), played == 1 ? rest.size() : 0, meter.nodes(), rest);
    }

    private String failure() {
        if (!meter.stopped()) {
            return UNSOLVABLE;
        }
        return meter.nodes() < nodes
                ? "found no plan in the time for one move"
                : "found no plan in " + nodes + " nodes";
    }
}
