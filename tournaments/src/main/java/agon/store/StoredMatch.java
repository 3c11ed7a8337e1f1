package agon.store;

import agon.match.Fault;
import agon.match.Reason;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A finished match, whole.
 *
 * @param tournament 0 for a match that is not rated
 * @param round from 1, or 0 for a match outside any tournament
 * @param opening as in {@link agon.result.Result}
 * @param position null where the match began at the game's own start
 * @param cost as in {@link agon.match.MatchRecord}
 * @param versions the number of each seat's version, or 0 if it has none; empty if no seat has one
 */
public record StoredMatch(
        long id,
        long tournament,
        int round,
        int opening,
        Instant finished,
        String game,
        @Nullable String position,
        List<String> players,
        List<Integer> versions,
        List<StoredPly> plies,
        List<Double> scores,
        List<Fault> faults,
        @Nullable Double cost) {

    public List<String> moves() {
        return plies.stream().map(StoredPly::move).toList();
    }

    public Stream<Fault> faultsOf(String player) {
        return faults.stream().filter(fault -> players.get(fault.seat()).equals(player));
    }

    public Reason reason() {
        return faults.isEmpty() ? Reason.RULES : faults.get(0).reason();
    }
}
