package agon.lobby;

import agon.match.Fault;
import agon.match.MatchRecord;
import agon.match.Ply;
import agon.match.Reason;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicLongArray;

/** Counts of what the server has played and stored since it started. */
public final class Tally {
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
    void add(MatchRecord record) {
        int chosen = 0;
        for (Ply ply : record.plies()) {
            chosen += ply.seat() == Ply.NOBODY ? 0 : 1;
        }
        matches.incrementAndGet();
        moves.addAndGet(chosen);
        for (Fault fault : record.faults()) {
            forfeits.incrementAndGet(fault.reason().ordinal());
        }
    }
}
