package agon.local;

import agon.match.Entrant;
import agon.match.Setup;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;

/**
 * Keeps a program or bot from playing two seats of one opening at the same time. It could otherwise play in each match
 * what its opponent played in the other, and score half the points with no search at all.
 */
final class RelayGuard {
    /** One entrant's seat in a match that begins from one position. */
    record Seating(Start start, int seat) {}

    private record Start(String entrant, long position) {}

    private record Taken(int seat, int matches) {}

    private final Map<Start, Taken> inPlay = new HashMap<>();

    /** The seats of a match whose players could relay moves. A bundled agent sees only its own match. */
    static List<Seating> seatings(Setup setup) {
        List<Entrant> seats = setup.seats();
        int first = 0;
        while (first < seats.size() && seats.get(first).kind() == Entrant.Kind.AGENT) {
            first++;
        }
        OptionalLong position = seats.size() == 1 || first == seats.size() ? OptionalLong.empty() : setup.startKey();
        List<Seating> seatings = new ArrayList<>();
        for (int seat = first; position.isPresent() && seat < seats.size(); seat++) {
            if (seats.get(seat).kind() != Entrant.Kind.AGENT) {
                seatings.add(new Seating(new Start(seats.get(seat).name(), position.getAsLong()), seat));
            }
        }
        return seatings;
    }

    /** Whether none of a match's players is playing the same opening from another seat. */
    boolean allows(List<Seating> seatings) {
        for (Seating seating : seatings) {
            Taken taken = inPlay.get(seating.start());
            if (taken != null && taken.seat() != seating.seat()) {
                return false;
            }
        }
        return true;
    }

    void take(List<Seating> seatings) {
        for (Seating seating : seatings) {
            inPlay.merge(
                    seating.start(), new Taken(seating.seat(), 1), (old, one) -> new Taken(old.seat, old.matches + 1));
        }
    }

    void release(List<Seating> seatings) {
        for (Seating seating : seatings) {
            inPlay.computeIfPresent(
                    seating.start(), (start, old) -> old.matches == 1 ? null : new Taken(old.seat, old.matches - 1));
        }
    }
}
