package agon.ladder;

import agon.clock.Timekeeper;
import agon.definition.Definition;
import agon.game.Game;
import agon.lobby.Bot;
import agon.lobby.Floor;
import agon.lobby.LiveMatch;
import agon.lobby.Lobby;
import agon.lobby.Wish;
import agon.match.Entrant;
import agon.match.MatchRecord;
import agon.match.Setup;
import agon.result.Result;
import agon.schedule.Fixture;
import agon.schedule.Setups;
import agon.store.Store;
import agon.store.Tournament;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Executor;

/** Sets up and stores the matches of one ladder. It belongs to the lobby's thread. */
final class Bouts {
    private final Store store;
    private final Lobby lobby;
    private final Floor floor;
    private final Tournament ladder;
    private final Setups setups;
    private final int cycle;
    private long begun;

    Bouts(Grounds grounds, Tournament ladder, Game game) {
        this.store = grounds.store();
        this.lobby = grounds.lobby();
        this.floor = lobby.floor();
        this.ladder = ladder;
        setups = new Setups(ladder.definition(), game);
        cycle = cycle(ladder.definition(), game);
        begun = ladder.played() + ladder.definition().rounds();
    }

    /** How many matches bots have begun, give or take a constant. */
    long begun() {
        return begun;
    }

    /** The first contender gets the seat that is due to it, and the others follow it round the table. */
    void play(List<Contender> contenders) {
        List<Contender> seats = new ArrayList<>(contenders);
        Collections.rotate(seats, Objects.requireNonNull(contenders.get(0).wish).seat(seats.size()));
        List<Integer> players = new ArrayList<>(seats.size());
        List<Entrant> entrants = new ArrayList<>(seats.size());
        Map<Integer, Bot> bots = new HashMap<>();
        for (Contender contender : seats) {
            Wish wish = contender.wish;
            if (wish != null) {
                wish.grant(players.size());
                bots.put(players.size(), wish.bot());
            }
            players.add(contender.number);
            entrants.add(contender.entrant);
        }
        Fixture fixture = new Fixture((int) begun, 1 + (int) (begun++ % cycle), players);
        Setup setup = setups.of(floor.newMatchId(), fixture, entrants);
        int opening = setups.openingNumber(fixture.round());
        long startedAt = Timekeeper.system().now();
        floor.play(setup, ladder.id(), bots, record -> {
            long nanos = Timekeeper.system().now() - startedAt;
            seats.forEach(contender -> contender.playedFor(nanos));
            return save(setup, record, fixture, opening);
        });
        seats.forEach(Contender::plays);
        bots.values().stream().filter(Bot::hasVacancy).forEach(lobby::wake);
    }

    /** Starts a fixture of the agents' round robin. */
    LiveMatch play(Fixture fixture, Executor share) {
        List<Entrant> seats = fixture.players().stream()
                .map(ladder.definition().entrants()::get)
                .toList();
        Setup setup = setups.of(ladder.firstMatch() + fixture.number(), fixture, seats);
        int opening = setups.openingNumber(fixture.round());
        return floor.play(setup, ladder.id(), Map.of(), share, record -> save(setup, record, fixture, opening));
    }

    private CompletionStage<Void> save(Setup setup, MatchRecord record, Fixture fixture, int opening) {
        Result result = Result.of(setup, record, fixture.round(), opening, fixture.players());
        return store.writer().save(ladder.id(), setup, record, result);
    }

    /**
     * After how many matches the rounds repeat. Random openings grow longer as they run out, so without this a ladder
     * would come to start its matches near their end. The shorter a game, the sooner they run out.
     */
    private static int cycle(Definition ladder, Game game) {
        if (!ladder.openings().isEmpty() || ladder.openingPlies() == 0) {
            return Integer.MAX_VALUE;
        }
        int moves = Math.min(game.traits().typicalMoves(), 30);
        return Math.max(ladder.rounds(), 2 * moves * moves);
    }
}
