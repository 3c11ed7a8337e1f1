package agon.pages;

import agon.agent.Catalog;
import agon.competition.Embargo;
import agon.competition.MatchStart;
import agon.definition.Definition;
import agon.game.Game;
import agon.game.RulesFailure;
import agon.http.Refusal;
import agon.live.Recording;
import agon.report.Audience;
import agon.report.Report;
import agon.report.ReportFormat;
import agon.report.Reporter;
import agon.run.Run;
import agon.spec.BadInput;
import agon.store.Appearances.Entry;
import agon.store.Status;
import agon.store.Store;
import agon.store.StoredMatch;
import agon.store.Tournament;
import agon.thread.Daemons;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Writes the public pages as files that need no server. They hold the very records that a server gives its pages, so they
 * pass the same filters. {@code site.js} reads them.
 */
public final class StaticSite {
    /** The page itself takes the place of the HTML report. */
    private static final Map<ReportFormat, String> DOWNLOADS = Map.of(
            ReportFormat.CSV, "csv",
            ReportFormat.JSON, "json",
            ReportFormat.MARKDOWN, "md",
            ReportFormat.TABLE, "txt",
            ReportFormat.SVG, "svg");

    /** What a match, a line of standings or a profile takes besides its moves and opponents, in {@link SiteTable}'s rows. */
    private static final int ROWS_A_MATCH = 2;

    private static final int ROWS_A_STANDING = 5;
    private static final int ROWS_A_PROFILE = 50;

    /** A profile leads to the player's others in so many of the newest tournaments. */
    private static final int ENTRIES = 50;

    /**
     * What was written.
     *
     * @param withheld how many matches have no replay because it could still help a bot
     * @param unreadable how many have none because their game's plug-in or file is missing or has changed
     */
    public record Published(int tournaments, long matches, long withheld, long unreadable, int files, long bytes) {}

    /** @param written in milliseconds since 1970 */
    private record Contents(
            long written, List<HomeData.Listed> tournaments, Map<String, List<SiteTable.Part>> tables) {}

    private final Store store;
    private final Catalog catalog;
    private final SiteFolder folder;
    private final Executor packers;
    private final Map<String, SiteTable> tables = new TreeMap<>();

    /** A missing game is remembered too, or a program's rules would be started again for each of its matches. */
    private final Map<String, Optional<Game>> games = new ConcurrentHashMap<>();

    private final LongAdder unreadable = new LongAdder();
    private long matches;
    private long withheld;

    private StaticSite(Store store, Catalog catalog, SiteFolder folder, Executor packers) {
        this.store = store;
        this.catalog = catalog;
        this.folder = folder;
        this.packers = packers;
    }

    /** Publishes the tournaments with these IDs. With no IDs, it publishes all but the lab's races. */
    public static Published write(Store store, Catalog catalog, List<Long> ids, Path folder) throws IOException {
        List<Tournament> all = store.tournaments().all();
        List<Tournament> chosen = (ids.isEmpty()
                        ? all.stream().filter(tournament -> !tournament.isRace())
                        : ids.stream().distinct().map(store.tournaments()::get))
                .sorted(Comparator.comparingLong(Tournament::id).reversed())
                .toList();
        int cores = Runtime.getRuntime().availableProcessors();
        // When the packers fall behind, the reader joins them, so a database of any size takes little memory.
        ExecutorService packers = new ThreadPoolExecutor(
                cores,
                cores,
                0,
                TimeUnit.SECONDS,
                new ArrayBlockingQueue<>(cores),
                Daemons.named("site"),
                new ThreadPoolExecutor.CallerRunsPolicy());
        try {
            StaticSite site = new StaticSite(store, catalog, new SiteFolder(folder), packers);
            return site.write(chosen, site.embargo(all));
        } finally {
            packers.shutdownNow();
        }
    }

    private Published write(List<Tournament> tournaments, Predicate<MatchStart> embargo) throws IOException {
        List<HomeData.Listed> listed = new ArrayList<>();
        Map<String, List<Entry>> entries = new HashMap<>();
        for (Tournament tournament : tournaments) {
            for (String name : tournament.numbers().keySet()) {
                entries.computeIfAbsent(name, first -> new ArrayList<>()).add(entry(tournament, name));
            }
        }
        for (Tournament tournament : tournaments) {
            // A tournament may be in play, so its replays come last, when they include all that the other pages link
            // to.
            Report report = addReport(tournament.id());
            Tournament latest = store.tournaments().get(tournament.id());
            listed.add(HomeData.listed(latest, List.of()));
            addProfiles(latest, report, entries);
            addList(latest);
            addReplays(tournament.id(), embargo);
        }
        Map<String, List<SiteTable.Part>> parts = new TreeMap<>();
        tables.forEach((name, table) -> parts.put(name, table.finish()));
        folder.finish(
                new Documents(catalog.games()).standalone(new Contents(System.currentTimeMillis(), listed, parts)));
        return new Published(tournaments.size(), matches, withheld, unreadable.sum(), folder.files(), folder.bytes());
    }

    /**
     * Only the server that plays a tournament knows which openings it has dealt. So each unfinished one counts as just
     * resumed: it withholds its own matches, and any other that began from an opening on its list.
     */
    private Predicate<MatchStart> embargo(List<Tournament> all) {
        List<Embargo> embargoes = new ArrayList<>();
        for (Tournament tournament : all) {
            Definition definition = tournament.definition();
            // Without its game there is no replay to withhold.
            if (tournament.status() != Status.FINISHED
                    && definition.needsServer()
                    && findGame(definition.game()).isPresent()) {
                Run.fixtures(store, tournament, catalog).embargo().ifPresent(embargoes::add);
            }
        }
        return match -> embargoes.stream().anyMatch(embargo -> embargo.withholds(match));
    }

    private Report addReport(long id) throws IOException {
        Report report = new Reporter(store, id).report(Audience.PUBLIC);
        table("tournaments").put(id, (long) ROWS_A_STANDING * report.standings().size(), () -> report);
        for (Map.Entry<ReportFormat, String> download : DOWNLOADS.entrySet()) {
            folder.add(
                    "tournament-" + id + "." + download.getValue(),
                    download.getKey().render(report));
        }
        return report;
    }

    /** A profile's key is its player's place among the report's entrants. */
    private void addProfiles(Tournament tournament, Report report, Map<String, List<Entry>> entries) {
        SiteTable profiles = table("bots/" + report.id());
        for (int number = 0; number < report.entrants().size(); number++) {
            Entry entry = entry(tournament, report.entrants().get(number));
            List<Entry> others = entries.getOrDefault(entry.player(), List.of());
            List<Entry> offered = Stream.concat(others.stream().limit(ENTRIES), Stream.of(entry))
                    .distinct()
                    .toList();
            BotData.Profile profile = BotData.published(store, tournament, report, entry, offered);
            profiles.put(number, ROWS_A_PROFILE + report.standings().size() / 2, () -> profile);
        }
        profiles.endFile();
    }

    private void addList(Tournament tournament) {
        SiteTable list = table("lists/" + tournament.id());
        String game = Audience.PUBLIC.spec(tournament.definition().game());
        long[] sequence = {0};
        store.matches().resultsAfter(tournament.id(), 0, result -> {
            // Any later one may be of a bot that has joined a ladder since its entrants were read.
            if (++sequence[0] <= tournament.played()) {
                list.put(
                        sequence[0],
                        1,
                        () -> MatchLine.of(result, game, tournament.definition().entrants()));
            }
        });
        list.endFile();
    }

    private void addReplays(long id, Predicate<MatchStart> embargo) {
        SiteTable replays = table("matches");
        store.matches().each(id, match -> {
            boolean isWithheld = embargo.test(MatchStart.of(match));
            matches++;
            withheld += isWithheld ? 1 : 0;
            replays.put(match.id(), ROWS_A_MATCH + match.plies().size(), () -> replay(match, isWithheld));
        });
        // Its files then stay the same from one site to the next, which spares uploading them again.
        replays.endFile();
    }

    private Object replay(StoredMatch match, boolean isWithheld) {
        try {
            return Recording.of(match, this::game).withheldIf(isWithheld).whole();
        } catch (Refusal | BadInput | RulesFailure mayNameAFile) {
            unreadable.increment();
            return Map.of("error", "match " + match.id() + " has no replay, since its game was missing or had changed");
        }
    }

    private Game game(String spec) {
        return findGame(spec).orElseThrow(() -> new BadInput("the game is missing"));
    }

    private Optional<Game> findGame(String spec) {
        return games.computeIfAbsent(spec, first -> {
            try {
                return Optional.of(catalog.game(spec));
            } catch (BadInput | RulesFailure missing) {
                return Optional.empty();
            }
        });
    }

    private SiteTable table(String name) {
        return tables.computeIfAbsent(name, first -> new SiteTable(folder, packers));
    }

    private static Entry entry(Tournament tournament, String player) {
        Definition definition = tournament.definition();
        return new Entry(tournament.id(), definition.name(), definition.format().takesNewcomers(), player);
    }
}
