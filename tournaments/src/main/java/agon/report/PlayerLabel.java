package agon.report;

import agon.clock.TimeControl;
import agon.definition.Budgets;
import agon.match.Entrant;
import agon.store.Departure;
import agon.store.Tournament;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** How a leaderboard introduces a player. Of one in results from elsewhere, only the name is known. */
record PlayerLabel(
        String name,
        @Nullable String budget,
        @Nullable String spec,
        @Nullable String command,
        @Nullable String departure,
        @Nullable String detail,
        @Nullable Integer peakMemoryMb,
        @Nullable String fingerprint,
        @Nullable Long changedAfter,
        @Nullable String stage,
        @Nullable Entrant entrant) {
    boolean isReplaced() {
        return Departure.REPLACED.toString().equals(departure);
    }

    @Nullable
    Integer version() {
        return entrant == null || entrant.version() == null ? null : entrant.versionNumber();
    }

    /** Whether the two were entered under different names, but are one agent or program with one budget. */
    boolean isCopyOf(PlayerLabel other) {
        return entrant != null
                && other.entrant != null
                && entrant.spec().equals(other.entrant.spec())
                && entrant.time().equals(other.entrant.time())
                && (entrant.kind() == Entrant.Kind.AGENT || entrant.origin().equals(other.entrant.origin()))
                && Objects.equals(fingerprint, other.fingerprint);
    }

    static PlayerLabel of(
            Tournament tournament, int number, @Nullable String stage, Versions versions, Audience audience) {
        Entrant entrant = tournament.definition().entrants().get(number);
        List<String> budget = new ArrayList<>();
        if (entrant.time().mode() != TimeControl.Mode.UNTIMED) {
            budget.add(entrant.time().toString());
        }
        Budgets.limits(entrant).forEach((key, value) -> budget.add(key + "=" + value));
        return new PlayerLabel(
                entrant.name(),
                budget.isEmpty() ? null : String.join(",", budget),
                audience.spec(entrant.spec().toString()),
                audience == Audience.ORGANISER ? tournament.commands().get(number) : null,
                Objects.toString(tournament.departures().get(number), null),
                audience == Audience.ORGANISER ? tournament.details().get(number) : null,
                tournament.peakMemoryMb().get(number),
                versions.fingerprint(entrant, number),
                versions.changedAfter(number),
                stage,
                entrant);
    }
}
