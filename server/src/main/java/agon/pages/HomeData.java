package agon.pages;

import agon.definition.Definition;
import agon.http.Request;
import agon.lobby.Bot;
import agon.report.Audience;
import agon.report.Report;
import agon.server.Services;
import agon.standings.Standing;
import agon.store.Selection;
import agon.store.Status;
import agon.store.Tournament;
import agon.store.Tournaments;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the first page lists. */
record HomeData(Services services) {
    private static final int TOURNAMENTS = 15;
    private static final int LADDERS = 6;
    private static final int LEADERS = 5;
    private static final int BOTS = 60;

    /** @param older what to give as {@code before} for the next tournaments, if there are more */
    record Home(
            List<Listed> ladders,
            List<Listed> tournaments,
            @Nullable Long older,
            List<Connected> bots,
            int botCount) {}

    /** @param created in milliseconds since 1970 */
    record Listed(
            long id,
            String name,
            String game,
            String status,
            long created,
            int entrants,
            long matches,
            List<Standing> leaders) {}

    record Connected(String name, boolean isPlaying) {}

    Home get(Request request) {
        long before = request.query("before", 1, Long.MAX_VALUE).orElse(Long.MAX_VALUE);
        Tournaments stored = services.store().tournaments();
        List<Long> others = stored.ids(Selection.ALL_BUT_OPEN_LADDERS, before, TOURNAMENTS + 1);
        // A long tournament stays on top while newer ones come and go.
        Stream<Listed> running = stored.ids(Selection.UNFINISHED_TOURNAMENTS, Long.MAX_VALUE, TOURNAMENTS).stream()
                .map(id -> listed(stored.get(id), List.of()))
                .filter(tournament -> tournament.status().equals(Status.RUNNING.toString()));
        Map<Long, Listed> tournaments = new LinkedHashMap<>();
        running.forEach(tournament -> tournaments.put(tournament.id(), tournament));
        others.stream()
                .limit(TOURNAMENTS)
                .forEach(id -> tournaments.computeIfAbsent(id, same -> listed(stored.get(id), List.of())));
        List<Bot> bots = services.lobby().bots();
        return new Home(
                ladders(),
                List.copyOf(tournaments.values()),
                others.size() > TOURNAMENTS ? others.get(TOURNAMENTS - 1) : null,
                bots.stream()
                        .sorted(Comparator.comparing(Bot::key))
                        .limit(BOTS)
                        .map(bot -> new Connected(bot.name(), bot.playing() > 0))
                        .toList(),
                bots.size());
    }

    /** The page waits for all the reports at once. A ladder whose report is late gets its leaders in a later update. */
    private List<Listed> ladders() {
        Tournaments stored = services.store().tournaments();
        List<CompletableFuture<Listed>> ladders =
                stored.ids(Selection.BUSIEST_OPEN_LADDERS, Long.MAX_VALUE, 2 * LADDERS).stream()
                        .map(stored::get)
                        // An interrupted ladder may have more matches than the one that took its place.
                        .sorted(Comparator.comparing(ladder -> ladder.status() != Status.RUNNING))
                        .limit(LADDERS)
                        .map(ladder -> services.reports()
                                .latestSoon(ladder)
                                .thenApply(report -> listed(ladder, leaders(report))))
                        .toList();
        return ladders.stream().map(CompletableFuture::join).toList();
    }

    private static List<Standing> leaders(Optional<Report> ladder) {
        return ladder.stream()
                .flatMap(report -> report.standings().stream())
                .filter(line -> line.played() > 0)
                .limit(LEADERS)
                .toList();
    }

    static Listed listed(Tournament tournament, List<Standing> leaders) {
        Definition definition = tournament.definition();
        return new Listed(
                tournament.id(),
                definition.name(),
                Audience.PUBLIC.spec(definition.game()),
                tournament.status().toString(),
                tournament.created().toEpochMilli(),
                definition.entrants().size(),
                tournament.played(),
                leaders);
    }
}
