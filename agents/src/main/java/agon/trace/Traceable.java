package agon.trace;

import agon.agent.Agent;
import agon.agent.Budget;
import agon.agent.Decision;
import agon.game.State;
import org.jspecify.annotations.Nullable;

/** An agent that can report its search. With no tracer, that costs it a test for null at each node. */
public interface Traceable extends Agent {
    /** Decides exactly as it would untraced, and tells the tracer of every node. */
    Decision decide(State own, Budget budget, @Nullable Tracer tracer);

    @Override
    default Decision decide(State own, Budget budget) {
        return decide(own, budget, null);
    }
}
