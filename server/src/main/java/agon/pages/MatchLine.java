package agon.pages;

import agon.match.Entrant;
import agon.report.Audience;
import agon.result.Result;
import agon.store.Store;
import agon.store.StoredMatch;
import agon.store.Tournament;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A finished match in a list.
 *
 * @param versions of each seat's submission, or 0; it may be empty if no seat has one
 * @param forfeits for each seat the reason, or null if it played to the end
 */
record MatchLine(
        long id,
        String game,
        List<String> players,
        List<Integer> versions,
        List<Double> scores,
        List<@Nullable String> forfeits) {
    static MatchLine of(StoredMatch match) {
        List<@Nullable String> forfeits =
                new ArrayList<>(Collections.nCopies(match.players().size(), null));
        match.faults()
                .forEach(fault -> forfeits.set(fault.seat(), fault.reason().toString()));
        return new MatchLine(
                match.id(),
                Audience.PUBLIC.spec(match.game()),
                match.players(),
                match.versions(),
                match.scores(),
                forfeits);
    }

    /** A tournament's matches with these sequence numbers, newest first. */
    static List<MatchLine> at(Store store, Tournament tournament, List<Long> sequences) {
        List<Result> results = store.matches().resultsAt(tournament.id(), sequences);
        // A bot may have joined a ladder and played since the tournament was read, which is too slow to repeat
        // needlessly.
        List<Entrant> known = tournament.definition().entrants();
        boolean hasNewcomer = results.stream()
                .flatMap(result -> result.seats().stream())
                .anyMatch(seat -> seat.player() >= known.size());
        List<Entrant> entrants = hasNewcomer
                ? store.tournaments()
                        .find(tournament.id())
                        .orElse(tournament)
                        .definition()
                        .entrants()
                : known;
        String game = Audience.PUBLIC.spec(tournament.definition().game());
        return results.stream().map(result -> of(result, game, entrants)).toList();
    }

    static MatchLine of(Result result, String game, List<Entrant> entrants) {
        MatchLine line = new MatchLine(
                result.match(), game, new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        for (Result.Seat seat : result.seats()) {
            // A tuning's candidates are no entrants, and have only numbers.
            line.players.add(
                    seat.player() < entrants.size()
                            ? entrants.get(seat.player()).name()
                            : "candidate");
            line.versions.add(
                    seat.player() < entrants.size()
                            ? entrants.get(seat.player()).versionNumber()
                            : 0);
            line.scores.add(seat.score());
            line.forfeits.add(Objects.toString(seat.forfeit(), null));
        }
        return line;
    }
}
