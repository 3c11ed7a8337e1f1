package agon.pages;

import agon.store.StoredMatch;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A finished match in a list.
 *
 * @param forfeits for each seat the reason, or null if it played to the end
 */
record MatchLine(long id, List<String> players, List<Double> scores, List<@Nullable String> forfeits) {
    static MatchLine of(StoredMatch match) {
        List<@Nullable String> forfeits =
                new ArrayList<>(Collections.nCopies(match.players().size(), null));
        match.faults()
                .forEach(fault -> forfeits.set(fault.seat(), fault.reason().toString()));
        return new MatchLine(match.id(), match.players(), match.scores(), forfeits);
    }

    /** The last of these rows of a ledger, newest first. */
    static List<MatchLine> newest(Ledger ledger, int[] rows, int limit) {
        return IntStream.range(0, Math.min(limit, rows.length))
                .mapToObj(age -> of(ledger, rows[rows.length - 1 - age]))
                .toList();
    }

    private static MatchLine of(Ledger ledger, int row) {
        MatchLine line = new MatchLine(ledger.id(row), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        for (int seat = 0; seat < ledger.seats(); seat++) {
            line.players.add(ledger.name(row, seat));
            line.scores.add(ledger.score(row, seat));
            line.forfeits.add(Objects.toString(ledger.forfeit(row, seat), null));
        }
        return line;
    }
}
