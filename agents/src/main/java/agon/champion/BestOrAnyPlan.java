package agon.champion;

import agon.agent.Agent;
import agon.agent.Budget;
import agon.agent.Decision;
import agon.agent.Resignation;
import agon.game.State;
import agon.planning.PlanFollower;
import java.util.Optional;

/**
 * Plays a puzzle by a planner that finds the best plan or, where that takes too long, by one that finds any plan. With
 * neither it takes one step, since the next move brings a new budget and perhaps an easier position.
 */
record BestOrAnyPlan(Agent best, Agent any, Agent step) implements Agent {
    /** The first planner's part of a move's budget. The other is far quicker. */
    static final double BEST = 0.75;

    @Override
    public void reset(long seed) {
        best.reset(seed);
        any.reset(seed);
        step.reset(seed);
    }

    /** The first planner is asked at every move, because it may succeed from nearer the goal. */
    @Override
    public Decision decide(State own, Budget budget) {
        long nanos = budget.isTimed() ? (long) (BEST * budget.limitNanos()) : Long.MAX_VALUE;
        return plan(best, own, new Budget(nanos, nanos, budget.stopwatch()))
                .or(() -> plan(any, own, budget))
                .orElseGet(() -> step.decide(own, Budget.unlimited()));
    }

    /** Empty if the planner ran out of budget. One that proves the puzzle unsolvable resigns for them all. */
    private static Optional<Decision> plan(Agent planner, State state, Budget budget) {
        try {
            return Optional.of(planner.decide(state, budget));
        } catch (Resignation resigned) {
            if (PlanFollower.UNSOLVABLE.equals(resigned.getMessage())) {
                throw resigned;
            }
            return Optional.empty();
        }
    }
}
