package agon.competition;

import agon.match.Entrant;
import agon.match.Ply;
import agon.match.Setup;
import agon.store.StoredMatch;
import agon.store.StoredPly;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a live or stored match began, which is what an {@link Embargo} goes by.
 *
 * @param given the moves that were made before any player chose one
 */
public record MatchStart(
        long tournament, String game, @Nullable String position, List<String> given, List<String> players) {
    public static MatchStart of(long tournament, Setup setup) {
        return new MatchStart(
                tournament,
                setup.game().spec().toString(),
                setup.position(),
                setup.opening().stream().map(setup.game()::name).toList(),
                setup.seats().stream().map(Entrant::name).toList());
    }

    public static MatchStart of(StoredMatch match) {
        // Random moves may finish a match for a seat that has forfeited, and are no part of the opening.
        int end = match.faults().isEmpty()
                ? match.plies().size()
                : match.faults().get(0).ply();
        List<String> given = match.plies().stream()
                .limit(end)
                .takeWhile(ply -> ply.seat() == Ply.NOBODY)
                .map(StoredPly::move)
                .toList();
        return new MatchStart(match.tournament(), match.game(), match.position(), given, match.players());
    }

    /** The same start as if no bot had been in the match, so that the embargo makes no exception for its players. */
    public MatchStart seenByNobody() {
        return new MatchStart(tournament, game, position, given, List.of());
    }
}
