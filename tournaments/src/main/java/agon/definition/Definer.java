package agon.definition;

import agon.agent.Catalog;
import agon.definition.Draft.Entry;
import agon.game.Game;
import agon.game.Games;
import agon.match.Entrant;
import agon.rating.Duels;
import agon.spec.BadInput;
import agon.spec.Durations;
import agon.spec.Numbers;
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
import java.util.Optional;
import java.util.OptionalInt;

/**
 * Settles a draft: fills in the defaults and the bundled roster, and finds every mistake that can be found before play.
 *
 * @param registered the names that {@code remote:*} stands for
 */
public record Definer(Catalog catalog, List<String> registered) {
    private static final int MAX_ROUNDS = 10_000_000;
    private static final int MAX_OPENING_PLIES = 200;
    private static final int EXTRA_PLIES_FOR_BOTS = 3;
    private static final int MAX_CONCURRENCY = 1024;
    private static final int USUAL_ROUNDS = 20;
    private static final int SPRT_ROUNDS = 20_000;
    private static final Duration USUAL_WAIT = Duration.ofMinutes(10);

    public Definer(Catalog catalog) {
        this(catalog, List.of());
    }

    public Definition define(Draft written) {
        Game game = written.get(Key.GAME)
                .map(spec -> spec.read(text -> catalog.games().get(text, spec.origin())))
                .orElseGet(() -> catalog.game(Games.defaultName()));
        List<Entry> entries = Lineup.expand(written, registered);
        Optional<Format> schedule = written.read(Key.SCHEDULE, Format::parse);
        boolean takesNewcomers = schedule.filter(Format::takesNewcomers).isPresent();
        boolean needsRoster =
                entries.isEmpty() || (entries.size() == 1 && !takesNewcomers && !Lineup.isOpenEnded(written));
        Draft roster = needsRoster ? Rosters.of(game, catalog, written) : new Draft();
        Draft draft = roster.overriddenBy(written);

        Budgets budgets = new Budgets(draft, game, catalog);
        List<Entrant> entrants = new ArrayList<>();
        Lineup.named(entries, roster.entries()).forEach((name, spec) -> entrants.add(budgets.entrant(name, spec)));
        List<Opening> openings = OpeningFile.of(draft, game);
        Format usual = needsRoster && !entries.isEmpty() ? new Format.Gauntlet() : new Format.RoundRobin();
        Format format = format(schedule.orElse(usual), draft);
        boolean hasBots =
                takesNewcomers || entrants.stream().anyMatch(entrant -> entrant.kind() == Entrant.Kind.REMOTE);
        return checked(new Definition(
                draft.read(Key.NAME, Lineup::checkedName).orElse(game.spec().name() + " " + format.schedule()),
                game.spec().toString(),
                game.seats(),
                game.traits().scoring(),
                PointsRules.of(game),
                format,
                rounds(written, roster, openings),
                List.copyOf(entrants),
                draft.read(Key.SEED, text -> Numbers.whole(text, Long.MIN_VALUE, Long.MAX_VALUE))
                        .orElseGet(Definer::drawSeed),
                number(draft, Key.OPENING_PLIES, 0, MAX_OPENING_PLIES).orElse(openingPlies(game, hasBots)),
                openings,
                number(draft, Key.CONCURRENCY, 0, MAX_CONCURRENCY)
                        .map(OptionalInt::of)
                        .orElse(OptionalInt.empty()),
                draft.read(Key.WAIT, Durations::parse).orElse(USUAL_WAIT)));
    }

    /** Refuses a definition whose parts don't fit together. */
    public static Definition checked(Definition definition) {
        definition.format().check(definition);
        require(
                definition.entrants().size() <= Duels.MAX_PLAYERS,
                "a tournament may have at most " + Duels.MAX_PLAYERS + " entrants");
        return definition;
    }

    /** Completes a schedule with the keys that only some schedules take. */
    private static Format format(Format schedule, Draft draft) {
        Optional<Hypotheses> sprt = draft.read(Key.SPRT, Hypotheses::parse);
        Optional<Instant> until = draft.read(Key.UNTIL, Definer::moment);
        boolean hasFixedPairs = schedule instanceof Format.RoundRobin || schedule instanceof Format.Gauntlet;
        require(sprt.isEmpty() || hasFixedPairs, "sprt can't be used with schedule " + schedule.schedule());
        require(until.isEmpty() || schedule.takesNewcomers(), "until is for a ladder; other tournaments take rounds");
        return sprt.<Format>map(Format.Sprt::new)
                .or(() -> until.map(Format.Ladder::new))
                .orElse(schedule);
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

    private static int rounds(Draft written, Draft roster, List<Opening> openings) {
        Optional<Integer> given = number(written, Key.ROUNDS, 1, MAX_ROUNDS);
        if (written.has(Key.SPRT)) {
            return given.orElse(SPRT_ROUNDS);
        }
        if (written.has(Key.POSITIONS)) {
            return given.orElse(openings.size());
        }
        return given.or(() -> number(roster, Key.ROUNDS, 1, MAX_ROUNDS)).orElse(USUAL_ROUNDS);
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
