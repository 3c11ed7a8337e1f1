package agon.definition;

import agon.game.Scoring;
import agon.match.Entrant;
import agon.sprt.Hypotheses;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * A tournament with everything settled and checked. With its stored matches, it is all that resuming needs.
 *
 * @param game the spec in full; {@code seats} and {@code scoring} let a report be made without the game's plug-in
 * @param openings from a file, or empty for random ones of {@code openingPlies}
 * @param patience how long a server waits for an absent entrant
 * @param until when a ladder closes
 */
public record Definition(
        String name,
        String game,
        int seats,
        Scoring scoring,
        ScheduleKind schedule,
        int rounds,
        List<Entrant> entrants,
        long seed,
        int openingPlies,
        List<Opening> openings,
        @Nullable Hypotheses sprt,
        OptionalInt concurrency,
        Duration patience,
        @Nullable Instant until) {

    public Definition withEntrants(List<Entrant> others) {
        return with(schedule, others);
    }

    public Definition asTuning() {
        return with(ScheduleKind.TUNING, entrants);
    }

    private Definition with(ScheduleKind kind, List<Entrant> others) {
        return new Definition(
                name,
                game,
                seats,
                scoring,
                kind,
                rounds,
                others,
                seed,
                openingPlies,
                openings,
                sprt,
                concurrency,
                patience,
                until);
    }

    public boolean has(Entrant.Kind kind) {
        return entrants.stream().anyMatch(entrant -> entrant.kind() == kind);
    }
}
