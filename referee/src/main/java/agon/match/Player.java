package agon.match;

import java.util.concurrent.CompletionStage;
import org.jspecify.annotations.Nullable;

/**
 * Fills one seat of one match. Calls come in order and one at a time, on any thread, and must not block. The last is
 * either {@link #end} or {@link #abandon}, which may come without a {@link #start}.
 */
public interface Player {
    /** By now, the seat's transcript has the moves that precede the first turn. */
    void start(Seat seat);

    /** The player times itself, since only it knows when thinking begins, and answers through its {@link Seat}. */
    void ask(Step.Turn turn);

    /**
     * Sends whatever the other calls have left unsent. It comes after them, outside their order and every lock, so
     * that an answer which arrives at once finds nothing in its way.
     */
    default void flush() {}

    /** The most memory that a sandboxed program has held, or 0 for any other player. */
    default int peakMemoryMb() {
        return 0;
    }

    void end(MatchRecord record);

    /**
     * Takes the place of {@link #end} for a caller that keeps a log.
     *
     * @return what the player writes after its last move, or null if there is nothing to wait for
     */
    default @Nullable CompletionStage<String> endAndListen(MatchRecord record) {
        end(record);
        return null;
    }

    /** The match was cut short, and counts against nobody. */
    void abandon();
}
