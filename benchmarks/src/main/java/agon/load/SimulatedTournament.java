package agon.load;

import agon.competition.Competition;
import agon.definition.Definition;
import agon.ladder.Contender;
import agon.ladder.PairingPool;
import agon.match.Entrant;
import agon.rating.Anchor;
import agon.rating.Estimate;
import agon.result.Effort;
import agon.result.Result;
import agon.schedule.Fixture;
import agon.schedule.Schedule;
import agon.standings.LadderStandings;
import agon.standings.Measure;
import agon.standings.Place;
import agon.standings.Rankings;
import agon.standings.Standings;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;

/** One tournament with Agon's own pairing and ranking, in which only the matches are made up. */
final class SimulatedTournament {
    private final Definition definition;
    private final SimulatedGame game;
    private final double[] elos;
    private final Random random;
    private final Standings standings;

    /** The entrants that are not remote bots. They average 0. */
    private final List<Integer> agents;

    SimulatedTournament(Definition definition, SimulatedGame game, double[] elos, Random random) {
        this.definition = definition;
        this.game = game;
        this.elos = elos;
        this.random = random;
        agents = IntStream.range(0, elos.length)
                .filter(number -> definition.entrants().get(number).kind() != Entrant.Kind.REMOTE)
                .boxed()
                .toList();
        standings = isLadder()
                ? new LadderStandings(definition).standings()
                : new Standings(definition.points(), seat -> Rankings.of(definition, seat));
    }

    /** Returns the leaderboard. On a ladder, {@code rounds} is also about how many matches each bot plays in each role. */
    List<Place> play() {
        Schedule schedule = Competition.schedule(definition);
        for (List<Fixture> next = schedule.next(); !next.isEmpty(); next = schedule.next()) {
            next.forEach(fixture -> schedule.played(fixture, play(fixture.round(), fixture.players())));
        }
        if (isLadder()) {
            climb();
        }
        Anchor anchor = definition.anchor() == null ? null : new Anchor(0, 0);
        return standings
                .boards()
                .get(0)
                .rank(elos.length, schedule::stage, anchor)
                .places();
    }

    double truth(int player) {
        double zero =
                agents.stream().mapToDouble(agent -> elos[agent]).average().orElseThrow();
        return game.truth(elos[player], elos, definition.anchor() == null ? zero : elos[0]);
    }

    private boolean isLadder() {
        return definition.format().takesNewcomers();
    }

    /** The bots seek matches in waves, and are paired by ratings that are fetched now and then, as on a server. */
    private void climb() {
        Map<String, Estimate> ratings = new HashMap<>();
        List<Contender> all =
                IntStream.range(0, elos.length).mapToObj(this::contender).toList();
        List<Contender> bots = all.subList(agents.size(), all.size());
        PairingPool pool =
                new PairingPool(definition.seats(), all.subList(0, agents.size()), random, () -> ratings, match -> {
                    List<Integer> players = new ArrayList<>(
                            match.stream().map(contender -> contender.number).toList());
                    Collections.shuffle(players, random);
                    play((int) standings.matches() + 1, players);
                });
        for (int wave = 1; wave <= definition.rounds() * standings.boards().size(); wave++) {
            long now = TimeUnit.MINUTES.toNanos(wave);
            bots.forEach(bot -> pool.add(bot, bots.size(), now));
            pool.pair(bots.size(), now);
            if (Integer.bitCount(wave) == 1 && standings.boards().size() == 1) {
                for (Place place :
                        standings.boards().get(0).rank(elos.length, player -> 0).places()) {
                    if (place.measure() instanceof Measure.Elo elo) {
                        ratings.put(
                                definition.entrants().get(place.player()).name(),
                                new Estimate(elo.elo(), elo.eloHigh() - elo.elo()));
                    }
                }
            }
        }
    }

    private Contender contender(int number) {
        return new Contender(number, definition.entrants().get(number)) {
            @Override
            protected boolean isOpen() {
                return number >= agents.size();
            }
        };
    }

    private Result play(int round, List<Integer> players) {
        double[] scores =
                game.play(players.stream().mapToDouble(player -> elos[player]).toArray(), random);
        List<Result.Seat> seats = IntStream.range(0, scores.length)
                .mapToObj(seat -> new Result.Seat(players.get(seat), scores[seat], null, Effort.NONE))
                .toList();
        Result result = new Result(standings.matches(), round, round, random.nextInt(), 0, 0, seats);
        standings.add(result);
        return result;
    }
}
