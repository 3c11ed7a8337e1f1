package agon.champion;

import agon.agent.Agent;
import agon.agent.Budget;
import agon.agent.Decision;
import agon.agent.Resignation;
import agon.game.State;
import agon.planning.PlanFollower;

/** Plays a puzzle by a planner that finds the best plan or, where that takes too long, by one that finds any plan. */
record BestOrAnyPlan(Agent best, Agent any) implements Agent {
    /** The first planner's part of a move's budget. The other is far quicker. */
    static final double BEST = 0.75;

    @Override
    public void reset(long seed) {
        best.reset(seed);
        any.reset(seed);
    }

    /** The first planner is asked at every move, because it may succeed from nearer the goal. */
    @Override
    public Decision decide(State own, Budget budget) {
        long nanos = budget.isTimed() ? (long) (BEST * budget.limitNanos()) : Long.MAX_VALUE;
        try {
            return best.decide(own, new Budget(nanos, nanos, budget.stopwatch()));
        } catch (Resignation resigned) {
            if (PlanFollower.UNSOLVABLE.equals(resigned.getMessage())) {
                throw resigned;
            }
            return any.decide(own, budget);
        }
    }
}
