package agon.lobby;

import agon.match.Reason;
import agon.result.Result;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicLongArray;

/** Counts of what the server has played and stored since it started. */
public final class MatchCounters {
    private final AtomicLong matches = new AtomicLong();
    private final AtomicLong moves = new AtomicLong();
    private final AtomicLongArray forfeits = new AtomicLongArray(Reason.values().length);

    public long matches() {
        return matches.get();
    }

    /** Those that a player chose, and not those of openings or chance. */
    public long moves() {
        return moves.get();
    }

    @SuppressWarnings("EnumOrdinal") // It is only an index in memory.
    public long forfeits(Reason reason) {
        return forfeits.get(reason.ordinal());
    }

    @SuppressWarnings("EnumOrdinal")
    void add(Result result) {
        matches.incrementAndGet();
        for (Result.Seat seat : result.seats()) {
            moves.addAndGet(seat.effort().moves());
            if (seat.forfeit() != null) {
                forfeits.incrementAndGet(seat.forfeit().ordinal());
            }
        }
    }
}
