package agon.match;

import agon.clock.Clock;
import agon.game.State;

/** What a {@link Match} needs next. */
public sealed interface Step {
    /**
     * A move from one seat.
     *
     * @param state the referee's own, which stays as it is until the turn is over: read it or copy it, but don't play
     */
    record Turn(int seat, State state, Clock clock) implements Step {}

    /** Nothing new: the event came too late to matter, or matters only later. */
    record Wait() implements Step {}

    /** The match has a result. */
    record Over() implements Step {}
}
