package agon.command;

import agon.game.Game;
import agon.game.State;
import agon.spec.BadInput;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A position that a command is asked about.
 *
 * @param depth from a line of a batch, where it overrides the command's own
 * @param seed likewise
 */
record Query(
        History history,
        State state,
        @Nullable Integer depth,
        @Nullable Long seed) {
    Query(History history, @Nullable Integer depth, @Nullable Long seed) {
        this(history, history.state(), depth, seed);
    }

    /** A result, both as JSON and as text for people. */
    record Answer(Object json, Supplier<String> text) {}

    Game game() {
        return history.game();
    }

    /** Refuses a position in which no seat has a move to choose. */
    void requireSeatToMove() {
        if (state.seat() == State.OVER) {
            throw new BadInput("the match is over in this position, so there is no move to choose");
        }
        if (state.seat() == State.CHANCE) {
            throw new BadInput("chance moves next in this position: add its move, which 'agon show' lists");
        }
    }

    /** The milliseconds since a reading of {@link System#nanoTime}, to the microsecond. */
    static double millisSince(long started) {
        return Math.ceil((System.nanoTime() - started) / 1e3) / 1e3;
    }
}
