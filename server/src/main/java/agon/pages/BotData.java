package agon.pages;

import agon.access.BotNames;
import agon.http.Request;
import agon.report.Report;
import agon.server.Services;
import agon.store.Appearances;
import agon.store.StoredMatch;
import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All about one name: its record in one tournament, and its latest matches there and outside any. */
record BotData(Services services, TournamentData tournaments, Ledgers ledgers) {
    private static final int ENTRIES = 50;
    private static final int RECENT = 10;

    /** @param record null if it has no rated match */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    record Profile(
            boolean isConnected,
            List<Appearances.Entry> entries,
            @Nullable Career record,
            List<Forfeit> forfeits,
            List<MatchLine> recent) {}

    record Forfeit(long match, String reason, String detail) {}

    /** What one tournament adds to a profile. */
    private record Rated(@Nullable Career career, List<MatchLine> recent, List<MatchLine> forfeited) {
        static final Rated NONE = new Rated(null, List.of(), List.of());
    }

    Profile get(Request request) {
        String name = request.query("name").orElse("");
        Appearances appearances = new Appearances(services.store());
        List<Appearances.Entry> entries = appearances.entries(name, ENTRIES);
        Rated rated = request.query("tournament", 1, Long.MAX_VALUE)
                .or(() -> entries.stream().findFirst().map(Appearances.Entry::id))
                .map(id -> rated(name, id))
                .orElse(Rated.NONE);
        List<StoredMatch> unrated = appearances.unrated(name, RECENT);
        Stream<StoredMatch> forfeited =
                rated.forfeited().stream().flatMap(line -> services.store().matches().find(line.id()).stream());
        return new Profile(
                services.lobby().find(BotNames.key(name)) != null,
                entries,
                rated.career(),
                Stream.concat(unrated.stream(), forfeited)
                        .sorted(Comparator.comparing(StoredMatch::finished).reversed())
                        .flatMap(match -> forfeits(match, name))
                        .limit(RECENT)
                        .toList(),
                Stream.concat(unrated.stream().map(MatchLine::of), rated.recent().stream())
                        .sorted(Comparator.comparingLong(line -> -line.id()))
                        .limit(RECENT)
                        .toList());
    }

    private Rated rated(String name, long id) {
        Report report = tournaments.report(id);
        return ledgers.read(tournaments.get(id), ledger -> {
            int player = ledger.numberOf(name);
            int[] rows = ledger.rows().filter(ledger.playedBy(name)).toArray();
            int[] forfeited = Arrays.stream(rows)
                    .filter(row -> ledger.forfeit(row, ledger.seatOf(row, player)) != null)
                    .toArray();
            return new Rated(
                    Career.of(report, name, ledger, rows).orElse(null),
                    MatchLine.newest(ledger, rows, RECENT),
                    MatchLine.newest(ledger, forfeited, RECENT));
        });
    }

    private static Stream<Forfeit> forfeits(StoredMatch match, String name) {
        return match.faultsOf(name)
                .map(fault -> new Forfeit(
                        match.id(), fault.reason().toString(), fault.forOthers().detail()));
    }
}
