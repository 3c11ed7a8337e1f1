package agon.upload;

import agon.access.BotNames;
import agon.agent.Catalog;
import agon.definition.Budgets;
import agon.definition.Definition;
import agon.game.Game;
import agon.http.Refusal;
import agon.ladder.LadderTerms;
import agon.lobby.Friendlies;
import agon.local.LocalArena;
import agon.match.Entrant;
import agon.spec.BadInput;
import agon.spec.Names;
import agon.spec.Origin;
import agon.spec.Spec;
import agon.store.Store;
import agon.store.StoredVersion;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.ThreadLocalRandom;

/** Plays a version's test matches, which are stored but not rated, on the terms of the ladder where it was handed in. */
public final class TestMatches {
    private static final String USUAL_OPPONENT = "random";

    /** A version, ready to play. */
    record Candidate(Game game, Entrant entrant, Map<String, Entrant> opponents) {}

    private final Store store;
    private final Catalog catalog;
    private final Friendlies friendlies;

    /** The matches that authors ask for have a share of their own, so that they can't hold up a new version's first. */
    private final Executor askedShare;

    private final Executor firstShare;

    /** The keys of the authors who have asked for a match that isn't over. */
    private final Set<String> playing = ConcurrentHashMap.newKeySet();

    TestMatches(Store store, Catalog catalog, Friendlies friendlies, LocalArena arena) {
        this.store = store;
        this.catalog = catalog;
        this.friendlies = friendlies;
        askedShare = arena.newShare();
        firstShare = arena.newShare();
    }

    /** The names of those that a version can be tested against. */
    public List<String> opponents(StoredVersion version) {
        Candidate candidate = candidate(version);
        return candidate.game().seats() == 1
                ? List.of()
                : List.copyOf(candidate.opponents().keySet());
    }

    /** Starts a match that an author has asked for, in a seat drawn by lot, and returns its ID. */
    public long start(StoredVersion version, Optional<String> opponent) {
        Candidate candidate = candidate(version);
        String name = opponent.orElse(USUAL_OPPONENT);
        if (!candidate.opponents().containsKey(name)) {
            throw Names.unknown("opponent", name, candidate.opponents().keySet());
        }
        store.versions().restore(version);
        if (!playing.add(version.key())) {
            throw new Refusal(429, "your last test match is still being played");
        }
        int seat = ThreadLocalRandom.current().nextInt(candidate.game().seats());
        Friendlies.Requested match = play(candidate, seat, name, askedShare);
        var unused = match.stored().whenComplete((nothing, failure) -> playing.remove(version.key()));
        return match.id().join();
    }

    /** Starts the match that shows whether a version works, with the version in seat 0. */
    Friendlies.Requested first(Candidate candidate) {
        return play(candidate, 0, USUAL_OPPONENT, firstShare);
    }

    Candidate candidate(StoredVersion version) {
        Definition ladder = store.tournaments()
                .find(version.ladder())
                .orElseThrow(() -> new BadInput("the ladder of that version was deleted"))
                .definition();
        Game game = catalog.game(ladder.game());
        Budgets budgets = LadderTerms.load(store, version.ladder()).budgets(game, catalog);
        Map<String, Entrant> opponents = new LinkedHashMap<>();
        opponents.put(USUAL_OPPONENT, budgets.entrant(USUAL_OPPONENT, new Spec(USUAL_OPPONENT, ""), Origin.NETWORK));
        ladder.ownAgents().stream()
                .map(ladder.entrants()::get)
                // Logs outside a tournament go by name, so a namesake's would be shown to the author.
                .filter(agent -> !BotNames.key(agent.name()).equals(version.key()))
                .forEach(agent -> opponents.putIfAbsent(agent.name(), agent));
        Entrant entrant = budgets.entrant(version.name(), version.code().spec(), Origin.HERE)
                .with(version.version());
        return new Candidate(game, entrant, opponents);
    }

    private Friendlies.Requested play(Candidate candidate, int seat, String opponent, Executor share) {
        List<Entrant> seats = new ArrayList<>(Collections.nCopies(
                candidate.game().seats(),
                Objects.requireNonNull(candidate.opponents().get(opponent))));
        seats.set(seat, candidate.entrant());
        return friendlies.play(candidate.game(), seats, share);
    }
}
