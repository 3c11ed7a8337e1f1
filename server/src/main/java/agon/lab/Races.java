package agon.lab;

import agon.agent.Eval;
import agon.definition.Draft;
import agon.definition.Key;
import agon.formula.Formula;
import agon.game.Game;
import agon.game.Scoring;
import agon.http.Refusal;
import agon.server.Services;
import agon.spec.BadInput;
import agon.spec.Numbers;
import agon.spec.Origin;
import agon.store.Owner;
import agon.store.Status;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Starts tournaments for the pages. They are ordinary ones, with reports and replays, but of bounded size. */
final class Races {
    private static final String OWN_NAME = "Your formula";

    /** The first of these that suits a game searches for every heuristic in a race. */
    private static final List<String> SEARCHES = List.of("id", "astar", "expectimax", "paranoid", "greedy");

    private static final int MOST_NODES = 20_000;
    private static final int MOST_ROUNDS = 500;
    private static final int MOST_RIVALS = 12;
    private static final int MOST_AT_ONCE = 2;
    private static final int LONGEST_RACE_SECONDS = 120;

    record Roster(String game) {}

    /** @param rivals names of heuristics */
    record Race(String game, String formula, List<String> rivals, int nodes, int rounds) {}

    record Started(long id) {}

    private final Services services;
    private final Set<Long> running = new HashSet<>();

    Races(Services services) {
        this.services = services;
    }

    Started roster(Roster roster) {
        return start(draft(services.offered().game(roster.game()), "roster"), Owner.SERVER);
    }

    Started race(Race race) {
        Game game = services.offered().game(race.game());
        String search = SEARCHES.stream()
                .filter(services.offered().names(game)::contains)
                .findFirst()
                .orElseThrow(() -> new BadInput("no bundled search plays " + game.spec()));
        // Ratings allow for different opponents, but mean scores don't.
        boolean needsOneField = game.traits().scoring() == Scoring.POINTS && game.seats() > 1;
        Draft draft = draft(game, "race")
                .set(Key.SCHEDULE, needsOneField ? "round-robin" : "gauntlet")
                .set(Key.NODES, within("nodes", race.nodes(), MOST_NODES))
                .set(Key.ROUNDS, within("rounds", race.rounds(), MOST_ROUNDS));
        within("the number of rivals", race.rivals().size(), MOST_RIVALS);
        // Parsed first, so that the text can't add options of its own to the spec.
        Formula formula = new Eval(game, services.catalog()).parse(race.formula());
        draft.add(new Draft.Entry(OWN_NAME, value(search + ":eval=" + formula, "the formula")));
        for (String rival : race.rivals()) {
            String name = services.catalog().heuristics(game).get(rival).name();
            draft.add(new Draft.Entry(name, value(search + ":eval=" + name, name)));
        }
        // As an automatic tournament it is not resumed after a restart, and no command takes it for the latest.
        Started started = start(draft, Owner.AUTOMATIC);
        CompletableFuture.delayedExecutor(LONGEST_RACE_SECONDS, TimeUnit.SECONDS)
                .execute(() -> services.runs().stop(started.id()));
        return started;
    }

    private synchronized Started start(Draft draft, Owner owner) {
        running.removeIf(id -> services.store().tournaments().get(id).status() != Status.RUNNING);
        if (running.size() >= MOST_AT_ONCE) {
            throw new Refusal(429, MOST_AT_ONCE + " races are being played already. Try again when one has ended");
        }
        long id = services.hosting().start(services.hosting().define(draft), owner);
        running.add(id);
        return new Started(id);
    }

    private static Draft draft(Game game, String kind) {
        return new Draft()
                .set(Key.GAME, value(game.spec().toString(), "the game"))
                .set(Key.NAME, game.spec().name() + " " + kind);
    }

    private static Draft.Value value(String text, String place) {
        return new Draft.Value(text, place, Origin.NETWORK);
    }

    static String within(String what, int number, int most) {
        return String.valueOf(Numbers.whole(what, String.valueOf(number), 1, most));
    }
}
