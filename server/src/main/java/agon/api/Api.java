package agon.api;

import agon.access.BotNames;
import agon.competition.MatchStart;
import agon.definition.Definition;
import agon.definition.Draft;
import agon.definition.Key;
import agon.definition.TournamentFile;
import agon.exchange.ExportLine;
import agon.hosting.Hosting;
import agon.http.Refusal;
import agon.http.Request;
import agon.http.Response;
import agon.http.Routes;
import agon.live.Reports;
import agon.lobby.Bot;
import agon.lobby.Lobby;
import agon.lobby.ServerRuns;
import agon.report.Audience;
import agon.report.Chart;
import agon.report.Report;
import agon.report.ReportFormat;
import agon.spec.Names;
import agon.spec.Origin;
import agon.standings.Standing;
import agon.store.Account;
import agon.store.Matches.Stored;
import agon.store.Selection;
import agon.store.Store;
import agon.store.StoredMatch;
import agon.store.Tournament;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.util.RawValue;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The routes under {@code /api}. Whoever asks, they show only what the public may see. */
public record Api(Store store, Reports reports, Lobby lobby, ServerRuns runs, Hosting hosting) {
    private static final int LEADERS = 20;

    /** A tournament or ladder in a list. Only a ladder has {@code standings}, and only its leaders'. */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    record Summary(
            long id,
            String name,
            String game,
            String schedule,
            String status,
            long matches,
            int entrants,
            String created,
            @Nullable List<Standing> standings) {}

    record Listed(String name, boolean guest, boolean connected, int playing) {}

    public void install(Routes routes) {
        routes.get("/healthz", request -> Response.json(Map.of("status", "ok")));
        routes.get("/api/tournaments", request -> tournaments(request, Selection.TOURNAMENTS));
        routes.get("/api/ladders", request -> tournaments(request, Selection.LADDERS));
        routes.get("/api/tournaments/{id}", this::report);
        routes.get("/api/ladders/{id}", this::report);
        routes.get("/api/tournaments/{id}/matches", this::matches);
        routes.get("/api/matches/{id}", this::match);
        routes.get("/api/bots", this::bots);
        routes.get("/api/*", Response::nothingAt);
        routes.post("/api/tournaments", this::start);
    }

    private Response tournaments(Request request, Selection selection) {
        Page page = new Page(request, "before");
        List<Long> ids = store.tournaments().ids(selection, page.from(Long.MAX_VALUE), page.wanted());
        return page.of(ids, id -> id, this::summary);
    }

    private Summary summary(long id) {
        Tournament tournament = store.tournaments().get(id);
        Definition definition = tournament.definition();
        return new Summary(
                id,
                definition.name(),
                Audience.PUBLIC.spec(definition.game()),
                definition.format().schedule(),
                tournament.status().toString(),
                tournament.played(),
                definition.entrants().size(),
                tournament.created().toString(),
                definition.format().takesNewcomers()
                        ? report(id).standings().stream().limit(LEADERS).toList()
                        : null);
    }

    private Response report(Request request) {
        Optional<Chart> chart = request.query("chart").map(name -> named("chart", name, Chart.values()));
        ReportFormat format = chart.isPresent()
                ? ReportFormat.SVG
                : named("format", request.query("format").orElse("json"), ReportFormat.values());
        String type = switch (format) {
            case JSON -> Response.JSON;
            case TABLE -> "text/plain; charset=utf-8";
            case SVG -> "image/svg+xml; charset=utf-8";
            case CSV, MARKDOWN, HTML -> "text/" + format.name().toLowerCase(Locale.ROOT) + "; charset=utf-8";
        };
        Report report = report(request.number("id"));
        return Response.of(type, chart.isPresent() ? chart.get().draw(report) : format.render(report));
    }

    private static <E extends Enum<E>> E named(String what, String name, E[] choices) {
        List<String> names = Arrays.stream(choices)
                .map(choice -> choice.name().toLowerCase(Locale.ROOT))
                .toList();
        int index = names.indexOf(name.toLowerCase(Locale.ROOT));
        if (index < 0) {
            throw Names.unknown(what, name, names);
        }
        return choices[index];
    }

    private Report report(long id) {
        return reports.get(id).orElseThrow(() -> noTournament(id));
    }

    /** In the order in which they were stored, so that a reader who comes back misses none. */
    private Response matches(Request request) {
        long id = request.number("id");
        Page page = new Page(request, "after");
        List<Stored> stored = request.query("player")
                .map(player -> matchesOf(player, id, page))
                .orElseGet(() -> store.matches().storedAfter(id, page.from(0), page.wanted()));
        if (stored.isEmpty() && store.tournaments().find(id).isEmpty()) {
            throw noTournament(id);
        }
        Predicate<MatchStart> embargo = runs.embargo();
        return page.of(stored, Stored::sequence, row -> export(request, find(row.match()), embargo));
    }

    /** A name that isn't entered has no matches, like a bot that has yet to join a ladder. */
    private List<Stored> matchesOf(String player, long id, Page page) {
        Tournament tournament = store.tournaments().find(id).orElseThrow(() -> noTournament(id));
        return tournament.numbersOf(player).stream()
                .map(number -> store.appearances().history(tournament, number))
                .flatMap(history -> store.matches().storedAfter(id, history, page.from(0), page.wanted()).stream())
                .sorted(Comparator.comparingLong(Stored::sequence))
                .limit(page.wanted())
                .toList();
    }

    private Response match(Request request) {
        StoredMatch match = find(request.number("id"));
        return Response.json(export(request, match, runs.embargo()));
    }

    private StoredMatch find(long id) {
        return store.matches().find(id).orElseThrow(() -> Refusal.notFound("there is no finished match " + id));
    }

    private static RawValue export(Request request, StoredMatch match, Predicate<MatchStart> embargo) {
        ExportLine line =
                new ExportLine(Audience.PUBLIC, request.query("details").isPresent());
        return new RawValue(line.of(match, embargo.test(MatchStart.of(match))));
    }

    /** The registered bots, and the guests that are connected. */
    private Response bots(Request request) {
        Page page = new Page(request, "after");
        String after = BotNames.key(request.query("after").orElse(""));
        TreeMap<String, Listed> bots = new TreeMap<>();
        for (Account account : store.accounts().players(after, page.wanted())) {
            bots.put(account.key(), new Listed(account.name(), false, false, 0));
        }
        for (Bot bot : lobby.bots()) {
            bots.put(bot.key(), new Listed(bot.name(), bot.isGuest(), true, bot.playing()));
        }
        return page.of(List.copyOf(bots.tailMap(after, false).values()), Listed::name, bot -> bot);
    }

    /** The body is a tournament file, and the query holds the options of {@code run} that override it. */
    private Response start(Request request) {
        if (!request.isAdmin()) {
            throw new Refusal(401, "starting a tournament needs a token from 'agon bots add --admin'");
        }
        String source = request.query("file").orElse("the request");
        Draft file =
                request.body().isBlank() ? new Draft() : TournamentFile.parse(request.body(), source, Origin.NETWORK);
        Draft options = new Draft();
        for (Key key : Key.values()) {
            for (String text : request.queries().getOrDefault(key.toString(), List.of())) {
                if (key.listsAgents()) {
                    options.add(key, text, Origin.NETWORK);
                } else {
                    options.set(key, new Draft.Value(text, "--" + key, Origin.NETWORK));
                }
            }
        }
        long id = hosting.start(file.overriddenBy(options));
        return Response.json(summary(id)).status(201).header("Location", "/api/tournaments/" + id);
    }

    private static Refusal noTournament(long id) {
        return Refusal.notFound("there is no tournament " + id);
    }
}
