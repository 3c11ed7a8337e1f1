package agon.lab;

import agon.agent.Eval;
import agon.definition.Definition;
import agon.definition.Draft;
import agon.definition.Key;
import agon.formula.Formula;
import agon.game.Game;
import agon.game.Scoring;
import agon.http.Refusal;
import agon.match.Entrant;
import agon.report.Audience;
import agon.server.Services;
import agon.spec.BadInput;
import agon.spec.Names;
import agon.spec.Numbers;
import agon.spec.Origin;
import agon.store.Claim;
import agon.store.Owner;
import agon.store.Status;
import agon.store.Tournament;
import agon.store.Tournaments;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Starts tournaments for the pages. They are ordinary ones, with reports and replays, but of bounded size. Each asker has
 * one race at a time, and races share the cores equally, so nobody can keep another from racing.
 */
final class Races {
    private static final Logger LOG = LoggerFactory.getLogger(Races.class);

    private static final String OWN_NAME = "Your formula";

    /** The first of these that suits a game searches for every heuristic in a race. */
    private static final List<String> SEARCHES = List.of("id", "astar", "expectimax", "paranoid", "greedy");

    private static final Nodes FOR_A_MOVE = new Nodes(List.of(100, 1000, 5000, 20_000), 1000);

    /** A planner has one search for a whole puzzle. The usual number solves any 8-puzzle, even with no heuristic. */
    private static final Nodes FOR_A_PUZZLE = new Nodes(List.of(10_000, 100_000, 500_000), 500_000);

    private static final int MOST_ROUNDS = 500;
    private static final int MOST_RIVALS = 12;
    private static final int MOST_RACES = 60;
    private static final int MOST_BUNDLED = 2;
    private static final Duration LONGEST_RACE = Duration.ofMinutes(2);

    /** A student's older races are deleted, so that racing can't fill the disk. */
    private static final int RACES_KEPT = 10;

    /** The budgets that the page offers, of which the last is the most that is allowed. */
    record Nodes(List<Integer> choices, int usual) {
        static Nodes of(Game game) {
            return game.traits().scoring() == Scoring.SOLVED ? FOR_A_PUZZLE : FOR_A_MOVE;
        }
    }

    /** Asks for a tournament of the bundled agents. */
    record Bundled(String game) {}

    /** @param rivals names of heuristics */
    record Race(String game, String formula, List<String> rivals, int nodes, int rounds) {}

    record Started(long id) {}

    /** @param secondsLeft until it is stopped, if it is still being played by then */
    record Entered(Race race, long secondsLeft, boolean mayStop) {}

    private final Services services;

    /** The IDs of each asker's races, oldest first. */
    private final Map<Asker, Deque<Long>> races = new HashMap<>();

    /** By the game's spec. */
    private final Map<String, Long> bundled = new HashMap<>();

    Races(Services services) {
        this.services = services;
    }

    /** Asking again for one that is being played, as a double click does, leads to that one. */
    synchronized Started bundled(Bundled wanted) {
        Game game = services.offered().game(wanted.game());
        bundled.values().removeIf(id -> !isRunning(id));
        return new Started(bundled.computeIfAbsent(game.spec().toString(), absent -> {
            requireRoom(bundled.size(), MOST_BUNDLED, "tournaments of bundled agents");
            return services.hosting().start(services.hosting().define(draft(game, "bundled agents")), Owner.SERVER);
        }));
    }

    /** It takes the place of the asker's last race, unless that is the same one and is still being played. */
    Started race(Asker asker, Race race) {
        Started started = start(asker, services.hosting().define(draft(race)));
        surplus(asker).ifPresent(this::delete);
        return started;
    }

    Entered entered(Asker asker, long id) {
        Tournament tournament = services.store()
                .tournaments()
                .find(id)
                .filter(Tournament::isRace)
                .orElseThrow(() -> Refusal.notFound("there is no race " + id));
        Duration left = Duration.between(Instant.now(), tournament.created().plus(LONGEST_RACE));
        return new Entered(raceOf(tournament.definition()), left.toSeconds(), mayStop(asker, id));
    }

    Started stop(Asker asker, long id) {
        if (!entered(asker, id).mayStop()) {
            throw new Refusal(403, "only whoever started a race, or the organiser, may stop it");
        }
        services.runs().stop(id);
        return new Started(id);
    }

    private Draft draft(Race race) {
        Game game = services.offered().game(race.game());
        String search = SEARCHES.stream()
                .filter(services.offered().names(game)::contains)
                .findFirst()
                .orElseThrow(() ->
                        new BadInput("no bundled search plays " + game.spec().withoutPaths()));
        // Ratings allow for different opponents, but mean scores don't.
        boolean needsOneField = game.traits().scoring() == Scoring.POINTS && game.seats() > 1;
        Draft draft = draft(game, "race")
                .set(Key.SCHEDULE, needsOneField ? "round-robin" : "gauntlet")
                .set(
                        Key.NODES,
                        within(
                                "nodes",
                                race.nodes(),
                                Collections.max(Nodes.of(game).choices())))
                .set(Key.ROUNDS, within("rounds", race.rounds(), MOST_ROUNDS));
        within("the number of rivals", race.rivals().size(), MOST_RIVALS);
        // It is parsed first, so that the text can't add options of its own to the spec.
        Formula formula = new Eval(game, services.catalog()).parse(race.formula());
        draft.add(new Draft.Entry(OWN_NAME, value(search + ":eval=" + formula, "the formula")));
        List<String> known = Lookups.rivals(game, services.catalog()).stream()
                .map(Lookups.Described::name)
                .toList();
        for (String rival : race.rivals()) {
            if (!known.contains(rival)) {
                throw Names.unknown("heuristic", rival, known);
            }
            draft.add(new Draft.Entry(rival, value(search + ":eval=" + rival, rival)));
        }
        return draft;
    }

    private synchronized Started start(Asker asker, Definition definition) {
        Deque<Long> own = races.computeIfAbsent(asker, first -> new ArrayDeque<>());
        if (!own.isEmpty() && isRunning(own.getLast())) {
            if (entered(asker, own.getLast()).race().equals(raceOf(definition))) {
                return new Started(own.getLast());
            }
            services.runs().stop(own.getLast());
        } else {
            long running = races.values().stream()
                    .filter(ids -> !ids.isEmpty() && isRunning(ids.getLast()))
                    .count();
            requireRoom(running, MOST_RACES, "races");
        }
        // As an automatic tournament it is not resumed after a restart, and no command takes it for the latest.
        long id = services.hosting().start(definition, Owner.AUTOMATIC);
        own.add(id);
        CompletableFuture.delayedExecutor(LONGEST_RACE.toSeconds(), TimeUnit.SECONDS)
                .execute(() -> services.runs().stop(id));
        return new Started(id);
    }

    private synchronized Optional<Long> surplus(Asker asker) {
        Deque<Long> own = Objects.requireNonNull(races.get(asker));
        return own.size() > RACES_KEPT
                ? Optional.of(own.remove()).filter(id -> !asker.isOrganiser())
                : Optional.empty();
    }

    @SuppressWarnings("try") // The claim is only held.
    private void delete(long id) {
        Tournaments stored = services.store().tournaments();
        try (Claim unplayed = stored.claim(id)) {
            stored.delete(id);
        } catch (BadInput inUse) {
            LOG.info("Race {} is kept: {}", id, inUse.getMessage());
        }
    }

    private synchronized boolean mayStop(Asker asker, long id) {
        return asker.isOrganiser()
                || (races.containsKey(asker) && races.get(asker).contains(id));
    }

    private boolean isRunning(long id) {
        return services.store()
                .tournaments()
                .find(id)
                .filter(found -> found.status() == Status.RUNNING)
                .isPresent();
    }

    /** What a race was of, with its game and formula spelled as the page is given them. */
    private static Race raceOf(Definition definition) {
        // A tournament may add an entrant of its own, so that all can be compared.
        List<String> rivals = definition.entrants().stream()
                .filter(entrant ->
                        entrant.name().equals(entrant.spec().options().get("eval")))
                .map(Entrant::name)
                .toList();
        Map<String, String> own = definition.entrants().get(0).spec().options();
        return new Race(
                Audience.PUBLIC.spec(definition.game()),
                own.getOrDefault("eval", ""),
                rivals,
                Integer.parseInt(definition.budget().getOrDefault(Key.NODES, "0")),
                definition.rounds());
    }

    private static void requireRoom(long running, int most, String what) {
        if (running >= most) {
            throw new Refusal(429, most + " " + what + " are being played already. Try again when one has ended");
        }
    }

    private static Draft draft(Game game, String kind) {
        return new Draft()
                .set(Key.GAME, value(game.spec().withoutPaths().toString(), "the game"))
                .set(Key.NAME, game.spec().withoutPaths().name() + " " + kind);
    }

    private static Draft.Value value(String text, String place) {
        return new Draft.Value(text, place, Origin.NETWORK);
    }

    private static String within(String what, int number, int most) {
        return String.valueOf(Numbers.whole(what, String.valueOf(number), 1, most));
    }
}
