package agon.pages;

import agon.access.BotNames;
import agon.competition.MatchStart;
import agon.definition.Definition;
import agon.definition.Format;
import agon.http.Refusal;
import agon.http.Request;
import agon.http.Response;
import agon.http.Routes;
import agon.ladder.LadderVersions;
import agon.match.Entrant;
import agon.match.Version;
import agon.report.Report;
import agon.server.Services;
import agon.standings.Standing;
import agon.store.Account;
import agon.store.StoredVersion;
import agon.store.Tournament;
import agon.upload.VersionView;
import com.fasterxml.jackson.annotation.JsonInclude;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the pages of a ladder that takes code show: a student's own, and the organiser's of the whole class. */
record ClassData(Services services, TournamentData tournaments) {
    private static final int VERSIONS = 100;
    private static final int MATCHES = 20;

    /** A log says at its end why a version is broken. */
    private static final int LOG_TAIL = 400;

    /** @param until when it closes, if it does */
    record Course(
            long id,
            String name,
            String game,
            boolean takesUploads,
            @Nullable String until) {}

    /**
     * One student's versions, newest first.
     *
     * @param isAdmin whether an organiser is looking
     * @param standings the line on the ladder of each version that has one, by its number
     * @param forfeits why it forfeited, for those of the matches where it did
     */
    record Own(
            String name,
            boolean isAdmin,
            List<VersionView> versions,
            Map<Integer, Standing> standings,
            List<String> opponents,
            List<MatchLine> lost,
            List<MatchLine> tests,
            List<OwnForfeit> forfeits) {}

    record OwnForfeit(long match, String reason, String detail, String stderr) {}

    /**
     * One student, as the organiser sees them.
     *
     * @param token active, revoked or none
     * @param problem the end of the latest version's log, if it is broken
     */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    record Member(
            String name,
            String token,
            @Nullable Integer version,
            @Nullable String submitted,
            @Nullable String state,
            @Nullable String problem,
            @Nullable Standing standing) {}

    void install(Routes routes) {
        routes.get("/data/courses", request -> Response.json(courses()));
        routes.get("/data/courses/{id}/student", request -> Response.json(own(request)));
        routes.get("/data/courses/{id}/students", request -> Response.json(members(request)));
    }

    /** Anyone may know which ladders take code. */
    private List<Course> courses() {
        List<Long> open = services.intake().takingUploads().stream()
                .map(ladder -> ladder.stored().id())
                .toList();
        return services.intake().ladders().stream()
                .map(id -> {
                    Definition ladder = tournaments.get(id).definition();
                    Instant until = ladder.format() instanceof Format.Ladder format ? format.until() : null;
                    return new Course(
                            id, ladder.name(), ladder.publicGame(), open.contains(id), Objects.toString(until, null));
                })
                .toList();
    }

    /** Only an organiser can ask for another name than the token's. */
    private Own own(Request request) {
        Account asker = request.requireAccount();
        String name = asker.isAdmin() ? request.query("name").orElse(asker.name()) : asker.name();
        Tournament ladder = tournaments.get(request.number("id"));
        List<StoredVersion> versions =
                services.store().versions().of(ladder.definition().publicGame(), BotNames.key(name), VERSIONS);
        List<Integer> entries = entries(ladder, versions);
        String entered = entries.isEmpty()
                ? name
                : ladder.definition().entrants().get(entries.get(0)).name();
        Report report = tournaments.report(ladder.id());
        Map<Integer, Standing> standings = new HashMap<>();
        Stream.concat(report.replaced().stream(), report.standings().stream())
                .filter(line -> line.name().equals(entered) && line.version() != null && line.played() > 0)
                .forEach(line -> standings.put(line.version(), line));
        List<MatchLine> lost = MatchLine.at(
                services.store(),
                ladder,
                entries.stream()
                        .flatMap(entry -> losses(ladder, entry).stream())
                        .limit(MATCHES)
                        .toList());
        return new Own(
                name,
                asker.isAdmin(),
                versions.stream()
                        .map(version -> VersionView.of(version, services.intake()))
                        .toList(),
                standings,
                versions.stream()
                        .filter(version -> services.store().tournaments().exists(version.ladder()))
                        .findFirst()
                        .map(services.intake().tests()::opponents)
                        .orElse(List.of()),
                lost,
                versions.isEmpty() ? List.of() : tests(versions.get(0).name()),
                forfeits(lost, entered));
    }

    /** Outside tournaments, only test matches have versions in them. */
    private List<MatchLine> tests(String name) {
        return services
                .store()
                .unrated()
                .of(name, name::equals, match -> !match.versions().isEmpty(), MATCHES)
                .stream()
                .map(MatchLine::of)
                .toList();
    }

    /** The numbers of the ladder's entrants that are these versions, newest first. */
    private static List<Integer> entries(Tournament ladder, List<StoredVersion> versions) {
        Set<Version> own = versions.stream().map(StoredVersion::version).collect(Collectors.toCollection(HashSet::new));
        List<Entrant> entrants = ladder.definition().entrants();
        return IntStream.iterate(entrants.size() - 1, number -> number >= 0, number -> number - 1)
                .filter(number -> own.contains(entrants.get(number).version()))
                .boxed()
                .toList();
    }

    /** The sequence numbers of an entrant's latest losses. Playing alone, it loses by a forfeit or by scoring nothing. */
    private List<Long> losses(Tournament ladder, int entrant) {
        LongStream.Builder lost = LongStream.builder();
        services.store().appearances().history(ladder, entrant).forEach(match -> {
            double own = match.score(match.seatOf(entrant));
            if (match.isForfeit()
                    || own <= 0
                    || IntStream.range(0, match.seats()).anyMatch(seat -> match.score(seat) > own)) {
                lost.add(match.sequence());
            }
        });
        return TournamentData.newest(lost.build(), MATCHES);
    }

    /** What a program wrote could tell of an opening that a bot has yet to play, and then waits as the moves do. */
    private List<OwnForfeit> forfeits(List<MatchLine> lost, String name) {
        Predicate<MatchStart> embargo = services.runs().embargo();
        return lost.stream()
                .filter(line -> line.forfeits().get(line.players().indexOf(name)) != null)
                .flatMap(line -> services.store().matches().find(line.id()).stream())
                .filter(match -> !embargo.test(MatchStart.of(match)))
                .flatMap(match -> match.faultsOf(name)
                        .map(fault ->
                                new OwnForfeit(match.id(), fault.reason().toString(), fault.detail(), fault.stderr())))
                .toList();
    }

    /** Everyone who is registered or has handed in, in order of name. */
    private List<Member> members(Request request) {
        if (!request.requireAccount().isAdmin()) {
            throw new Refusal(403, "this page needs a token from 'agon bots add --admin'");
        }
        Tournament ladder = tournaments.get(request.number("id"));
        Map<String, Standing> lines = new HashMap<>();
        tournaments.report(ladder.id()).standings().stream()
                .filter(line -> line.version() != null && line.played() > 0)
                .forEach(line -> lines.put(BotNames.key(line.name()), line));
        Map<String, Member> members = new TreeMap<>();
        for (Account account : services.store().accounts().all()) {
            if (!account.isAdmin()) {
                members.put(
                        account.key(),
                        new Member(
                                account.name(),
                                account.isRevoked() ? "revoked" : "active",
                                null,
                                null,
                                null,
                                null,
                                null));
            }
        }
        for (StoredVersion latest :
                services.store().versions().latest(ladder.definition().publicGame())) {
            Member known = members.get(latest.key());
            members.put(
                    latest.key(),
                    new Member(
                            latest.name(),
                            known == null ? "none" : known.token(),
                            latest.version().number(),
                            latest.version().submitted().toString(),
                            latest.state().toString(),
                            latest.state() == StoredVersion.State.BROKEN
                                    ? latest.log()
                                            .substring(Math.max(0, latest.log().length() - LOG_TAIL))
                                    : null,
                            lines.getOrDefault(latest.key(), lines.get(latest.key() + LadderVersions.SUFFIX))));
        }
        return List.copyOf(members.values());
    }
}
