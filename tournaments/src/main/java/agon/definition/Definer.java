package agon.definition;

import agon.agent.Catalog;
import agon.definition.Draft.Entry;
import agon.game.Game;
import agon.game.Games;
import agon.game.Scoring;
import agon.handin.Receipt;
import agon.match.Entrant;
import agon.match.Version;
import agon.rating.Duels;
import agon.spec.BadInput;
import agon.spec.Durations;
import agon.spec.Numbers;
import agon.spec.Origin;
import agon.spec.Spec;
import agon.sprt.Hypotheses;
import java.security.SecureRandom;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.time.temporal.TemporalAccessor;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Settles a draft: fills in the defaults and the bundled agents, and finds every mistake that can be found before play.
 *
 * @param registered the names that {@code remote:*} stands for
 * @param submitted gives the versions that {@code submitted:*} stands for, by the public spec of a game
 * @param standings gives the names in a stored tournament, best first, for {@code seeding}
 */
public record Definer(
        Catalog catalog,
        List<String> registered,
        Function<Spec, List<Submitted>> submitted,
        LongFunction<List<String>> standings) {
    private static final int MAX_ROUNDS = 10_000_000;
    private static final int MAX_OPENING_PLIES = 200;
    private static final int EXTRA_PLIES_FOR_BOTS = 3;
    private static final int MAX_CONCURRENCY = 1024;
    private static final int USUAL_ROUNDS = 20;
    private static final int USUAL_MARGIN = 20;
    private static final int MAX_MARGIN = 1000;
    private static final int SPRT_ROUNDS = 20_000;
    private static final Duration USUAL_WAIT = Duration.ofMinutes(10);

    public Definer(Catalog catalog) {
        this(catalog, List.of());
    }

    public Definer(Catalog catalog, List<String> registered) {
        this(catalog, registered, id -> {
            throw new BadInput("there is no database to find tournament " + id + " in");
        });
    }

    public Definer(Catalog catalog, List<String> registered, LongFunction<List<String>> standings) {
        this(catalog, registered, game -> List.of(), standings);
    }

    public Definition define(Draft written) {
        Game game = written.get(Key.GAME)
                .map(spec -> spec.read(text -> catalog.games().get(text, spec.origin())))
                .orElseGet(() -> catalog.game(Games.defaultName()));
        long seed = written.read(Key.SEED, text -> Numbers.whole(text, Long.MIN_VALUE, Long.MAX_VALUE))
                .orElseGet(Definer::drawSeed);
        Optional<Format> schedule = written.read(Key.SCHEDULE, Format::parse);
        boolean isSeeded = schedule.filter(kind -> kind instanceof Format.Swiss || kind instanceof Format.Knockout)
                .isPresent();
        require(isSeeded || !written.has(Key.SEEDING), "seeding is for a knockout or a Swiss");
        boolean takesNewcomers = schedule.filter(Format::takesNewcomers).isPresent();
        boolean entersVersions = written.entries().stream().anyMatch(Lineup::isEverySubmitted);
        require(
                takesNewcomers || !written.takesUploads(),
                "submissions is for a ladder. Other tournaments enter what a ladder took as submitted:*");
        require(
                !takesNewcomers || !entersVersions,
                "submitted:* is not for a ladder, which gets those versions with submissions: open");
        List<Submitted> versions = entersVersions ? submitted.apply(game.spec().withoutPaths()) : List.of();
        List<Entry> agents = Lineup.expand(written, registered, versions);
        if (takesNewcomers) {
            // A ladder's submissions come and go while it is open, so they are no part of its definition.
            Submissions.checkSources(written);
        } else {
            agents.addAll(Submissions.entries(written));
        }
        List<Entry> entries = new ArrayList<>(written.baselines());
        entries.addAll(isSeeded ? Seeding.drawLots(agents, written, seed) : agents);
        boolean needsBundled = entries.isEmpty()
                || (entries.size() == 1
                        && !takesNewcomers
                        && !Lineup.isOpenEnded(written)
                        && written.baselines().isEmpty());
        Draft bundled = needsBundled ? BundledAgents.of(game, catalog, written) : new Draft();
        Draft draft = bundled.overriddenBy(written);

        Budgets budgets = new Budgets(draft, game, catalog);
        List<Entrant> entrants = new ArrayList<>();
        Lineup.named(entries, bundled.entries()).forEach((name, spec) -> entrants.add(budgets.entrant(name, spec)));
        Map<String, Version> numbered =
                versions.stream().collect(Collectors.toMap(Submitted::name, Submitted::version));
        entrants.replaceAll(entrant -> Optional.ofNullable(numbered.get(entrant.name()))
                .map(entrant::with)
                .orElse(entrant));
        List<Opening> openings = OpeningFile.of(draft, game);
        Format usual = needsBundled && !entries.isEmpty() ? new Format.Gauntlet() : new Format.RoundRobin();
        int rounds = rounds(written, bundled, openings);
        Format format = format(schedule.orElse(usual), draft, Format.Adaptive.usualMatches(entrants.size(), rounds));
        if (game.hasAdversary() && game.traits().scoring() == Scoring.POINTS) {
            format = separateRoles(format, entrants, budgets);
        }
        boolean hasBots =
                takesNewcomers || entrants.stream().anyMatch(entrant -> entrant.kind() == Entrant.Kind.REMOTE);
        return checked(new Definition(
                        draft.read(Key.NAME, Lineup::checkedName)
                                .orElse(game.spec().withoutPaths().name() + " " + format.schedule()),
                        game.spec().toString(),
                        game.seats(),
                        game.traits().scoring(),
                        PointsRules.of(game),
                        format,
                        rounds,
                        draft.read(
                                        Key.SEEDING,
                                        id -> Seeding.byStandings(
                                                entrants, standings.apply(Numbers.whole(id, 1, Long.MAX_VALUE))))
                                .orElse(List.copyOf(entrants)),
                        seed,
                        number(draft, Key.OPENING_PLIES, 0, MAX_OPENING_PLIES).orElse(openingPlies(game, hasBots)),
                        openings,
                        number(draft, Key.CONCURRENCY, 0, MAX_CONCURRENCY)
                                .map(OptionalInt::of)
                                .orElse(OptionalInt.empty()),
                        draft.read(Key.WAIT, Durations::parse).orElse(USUAL_WAIT),
                        anchor(draft, entrants, game.traits().scoring()),
                        budgets.keys(),
                        List.of(),
                        format instanceof Format.FixedPairings,
                        Map.of())
                .receiving(agents));
    }

    /**
     * A stored tournament with a draft's agents added, and its {@code rounds} or {@code matches} raised. If the draft asks for nothing new, it is returned as it is.
     *
     * @param mostMatches how many it can have before it is extended
     */
    public Definition extend(Definition before, long mostMatches, Draft more) {
        List<Entrant> entrants = new ArrayList<>(before.entrants());
        Draft terms = before.terms().overriddenBy(more);
        Budgets budgets = new Budgets(terms, catalog.game(before.game()), catalog);
        // A roster that was imported in between gives other names to those who are entered already.
        Set<List<Receipt.Student>> entered =
                before.receipts().values().stream().map(Receipt::students).collect(Collectors.toSet());
        List<Entry> late = Submissions.entries(terms).stream()
                .filter(entry -> !before.names().contains(entry.name()))
                .filter(entry -> entry.receipt() == null
                        || !entered.contains(entry.receipt().students()))
                .toList();
        Lineup.newcomers(
                        before.entrants(),
                        Stream.concat(more.entries().stream(), late.stream()).toList())
                .forEach((name, spec) -> entrants.add(budgets.entrant(name, spec)));
        int rounds = number(more, Key.ROUNDS, 1, MAX_ROUNDS).orElse(before.rounds());
        require(rounds >= before.rounds(), "--rounds is the new total, and there are " + before.rounds() + " already");
        Format format = before.format().extended(before, entrants.size(), rounds);
        if (more.has(Key.MATCHES)) {
            require(format instanceof Format.Adaptive, "matches is for schedule adaptive");
            long matches = matches(more).orElseThrow();
            require(matches >= mostMatches, "--matches is the new total, and there are " + mostMatches + " already");
            format = new Format.Adaptive(matches, format.margin());
        }
        if (entrants.equals(before.entrants()) && rounds == before.rounds() && format.equals(before.format())) {
            return before;
        }
        List<Extent> earlier = new ArrayList<>(before.earlier());
        earlier.add(new Extent(before.entrants().size(), before.rounds(), mostMatches));
        return checked(before.with(format, List.copyOf(entrants), rounds, List.copyOf(earlier), before.receipts())
                .receiving(late));
    }

    /** Refuses a definition whose parts don't fit together. */
    public static Definition checked(Definition definition) {
        definition.format().check(definition);
        require(
                definition.entrants().size() <= Duels.MAX_PLAYERS,
                "a tournament may have at most " + Duels.MAX_PLAYERS + " entrants");
        return definition;
    }

    /**
     * A slider's skill can be told from its adversary's only where sliders share adversaries. They don't if there are two
     * entrants, or one that all the others play, so there a reference opponent is entered, which plays everyone.
     */
    private static Format separateRoles(Format format, List<Entrant> entrants, Budgets budgets) {
        boolean hasOneHub = format instanceof Format.Gauntlet || format.equals(new Format.Baselines(1));
        boolean isPair = format instanceof Format.FixedPairings && entrants.size() == 2;
        if (!isPair && !(hasOneHub && entrants.size() > 2)) {
            return format;
        }
        String name =
                Lineup.unused("Reference", entrants.stream().map(Entrant::name).toList()::contains);
        entrants.add(
                hasOneHub ? 1 : 2, budgets.entrant(name, new Draft.Value("random", "the reference", Origin.NETWORK)));
        return hasOneHub ? new Format.Baselines(2) : format;
    }

    /** Completes a schedule with the keys that only some schedules take. */
    private static Format format(Format schedule, Draft draft, long usualMatches) {
        Optional<Hypotheses> sprt = draft.read(Key.SPRT, Hypotheses::parse);
        Optional<Instant> until = draft.read(Key.UNTIL, Definer::moment);
        int baselines = draft.baselines().size();
        boolean hasFixedPairings = schedule instanceof Format.FixedPairings;
        require(sprt.isEmpty() || hasFixedPairings, "sprt can't be used with schedule " + schedule.schedule());
        require(sprt.isPresent() || !(draft.has(Key.ALPHA) || draft.has(Key.BETA)), "alpha and beta are for sprt");
        require(until.isEmpty() || schedule.takesNewcomers(), "until is for a ladder; other tournaments take rounds");
        require(
                schedule instanceof Format.Adaptive || !(draft.has(Key.MATCHES) || draft.has(Key.MARGIN)),
                "matches and margin are for schedule adaptive; other tournaments take rounds");
        require(baselines == 0 || sprt.isEmpty(), "sprt takes no baselines: give it two agents, the new one first");
        require(
                baselines == 0 || hasFixedPairings || schedule.takesNewcomers(),
                "baselines decide who meets whom, so they can't be used with schedule " + schedule.schedule());
        if (sprt.isPresent()) {
            return new Format.Sprt(new Hypotheses(
                    sprt.get().elo0(), sprt.get().elo1(), errorRate(draft, Key.ALPHA), errorRate(draft, Key.BETA)));
        } else if (schedule instanceof Format.Adaptive) {
            return new Format.Adaptive(
                    matches(draft).orElse(usualMatches),
                    draft.read(Key.MARGIN, text -> Numbers.decimal(text, 0, MAX_MARGIN))
                            .orElse((double) USUAL_MARGIN));
        } else if (hasFixedPairings && baselines > 0) {
            return new Format.Baselines(baselines);
        }
        return until.<Format>map(Format.Ladder::new).orElse(schedule);
    }

    private static double errorRate(Draft draft, Key key) {
        return draft.read(key, Hypotheses::parseErrorRate).orElse(Hypotheses.USUAL_ERROR_RATE);
    }

    private static Optional<Long> matches(Draft draft) {
        return draft.read(Key.MATCHES, text -> Numbers.whole(text, 2, Integer.MAX_VALUE));
    }

    /** The baselines are entered first, so the first entrant is the default anchor where there are any. */
    private static @Nullable NamedAnchor anchor(Draft draft, List<Entrant> entrants, Scoring scoring) {
        List<String> names = entrants.stream().map(Entrant::name).toList();
        boolean hasDefault = !draft.baselines().isEmpty() && scoring == Scoring.SHARES;
        return draft.read(Key.ANCHOR, text -> NamedAnchor.parse(text, names, scoring))
                .orElse(hasDefault ? new NamedAnchor(names.get(0), 0) : null);
    }

    /**
     * Remote bots can read every earlier match on the server, so they get longer openings, of which there are too many to
     * have been played before. A short game has no room for that.
     */
    private static int openingPlies(Game game, boolean hasBots) {
        int usual = game.traits().openingPlies();
        int extra = Math.min(EXTRA_PLIES_FOR_BOTS, game.traits().typicalMoves() / 5);
        return hasBots && usual > 0 ? usual + extra : usual;
    }

    private static int rounds(Draft written, Draft bundled, List<Opening> openings) {
        Optional<Integer> given = number(written, Key.ROUNDS, 1, MAX_ROUNDS);
        if (written.has(Key.SPRT)) {
            return given.orElse(SPRT_ROUNDS);
        }
        if (written.has(Key.POSITIONS)) {
            return given.orElse(openings.size());
        }
        return given.or(() -> number(bundled, Key.ROUNDS, 1, MAX_ROUNDS)).orElse(USUAL_ROUNDS);
    }

    private static Optional<Integer> number(Draft draft, Key key, int min, int max) {
        return draft.read(key, text -> (int) Numbers.whole(text, min, max));
    }

    /** The seed has 53 bits, so that it survives JSON readers that hold every number in a double. */
    private static long drawSeed() {
        return new SecureRandom().nextLong() >>> 11;
    }

    private static Instant moment(String text) {
        if (!text.contains(":")) {
            return Instant.now().plus(Durations.parse(text));
        }
        try {
            TemporalAccessor time = DateTimeFormatter.ISO_DATE_TIME.parseBest(
                    text.replace(' ', 'T'), OffsetDateTime::from, LocalDateTime::from);
            return Instant.from(time instanceof LocalDateTime local ? local.atZone(ZoneId.systemDefault()) : time);
        } catch (DateTimeParseException unclear) {
            throw new BadInput(BadInput.quote(text) + " should be a date and time such as 2030-05-31 17:00", unclear);
        }
    }

    private static void require(boolean condition, String otherwise) {
        if (!condition) {
            throw new BadInput(otherwise);
        }
    }
}
