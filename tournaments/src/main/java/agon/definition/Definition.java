package agon.definition;

import agon.game.Scoring;
import agon.match.Entrant;
import java.time.Duration;
import java.util.List;
import java.util.OptionalInt;

/**
 * A tournament with everything settled and checked. With its stored matches, it is all that resuming needs.
 *
 * @param game the spec in full; {@code seats}, {@code scoring} and {@code points} let a report be made without the
 *     game's plug-in
 * @param openings from a file, or empty for random ones of {@code openingPlies}
 * @param patience how long a server waits for an absent entrant
 */
public record Definition(
        String name,
        String game,
        int seats,
        Scoring scoring,
        PointsRules points,
        Format format,
        int rounds,
        List<Entrant> entrants,
        long seed,
        int openingPlies,
        List<Opening> openings,
        OptionalInt concurrency,
        Duration patience) {

    public Definition with(Format newFormat, List<Entrant> newEntrants) {
        return new Definition(
                name,
                game,
                seats,
                scoring,
                points,
                newFormat,
                rounds,
                newEntrants,
                seed,
                openingPlies,
                openings,
                concurrency,
                patience);
    }

    public boolean has(Entrant.Kind kind) {
        return entrants.stream().anyMatch(entrant -> entrant.kind() == kind);
    }

    /** Whether remote bots play in it, or may come to. */
    public boolean needsServer() {
        return format.takesNewcomers() || has(Entrant.Kind.REMOTE);
    }
}
