package agon.game;

import java.util.function.LongSupplier;

/**
 * A game whose rules run in another process. A call on it or its states may wait, so none belongs on an event loop or a
 * player's clock, and any may throw {@link RulesFailure}.
 */
public interface ExternalRules {
    /** Asks the rules all about a position twice, and throws {@link RulesFailure} if their answers differ. */
    void verify(State state);

    /** Gives how long the calling thread has waited, in all, for further processes of the rules to start. */
    LongSupplier startUpNanos();
}
