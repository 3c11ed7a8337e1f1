package agon.pages;

import agon.access.BotNames;
import agon.http.Request;
import agon.report.Report;
import agon.server.Services;
import agon.store.Appearances;
import agon.store.PlayerHistory;
import agon.store.StoredMatch;
import agon.store.Tournament;
import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All about one name: its record in one tournament, and its latest matches there and outside any. */
record BotData(Services services, TournamentData tournaments) {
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
        Appearances appearances = services.store().appearances();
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
        Tournament tournament = tournaments.get(id);
        Map<String, Integer> numbers = tournament.numbers();
        PlayerHistory history = services.store().appearances().history(tournament, numbers.getOrDefault(name, -1));
        LongStream.Builder played = LongStream.builder();
        LongStream.Builder forfeited = LongStream.builder();
        history.forEach(match -> {
            played.add(match.sequence());
            if (match.isForfeit()) {
                forfeited.add(match.sequence());
            }
        });
        return new Rated(
                Career.of(report, name, numbers, history).orElse(null),
                MatchLine.at(services.store(), tournament, TournamentData.newest(played.build(), RECENT)),
                MatchLine.at(services.store(), tournament, TournamentData.newest(forfeited.build(), RECENT)));
    }

    private static Stream<Forfeit> forfeits(StoredMatch match, String name) {
        return match.faultsOf(name)
                .map(fault -> new Forfeit(
                        match.id(), fault.reason().toString(), fault.forOthers().detail()));
    }
}
