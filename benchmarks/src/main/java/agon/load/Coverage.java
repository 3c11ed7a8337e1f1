package agon.load;

import static agon.load.SimulatedGame.DUELS;
import static agon.load.SimulatedGame.POINTS;
import static agon.load.SimulatedGame.PUZZLES;
import static agon.load.SimulatedGame.THREE_SEATS;
import static agon.load.SimulatedGame.TWO_ROLES;

import agon.agent.Catalog;
import agon.definition.Definer;
import agon.definition.Definition;
import agon.definition.Draft;
import agon.definition.Key;
import agon.rating.Estimate;
import agon.spec.Origin;
import agon.standings.Measure;
import agon.standings.Place;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;

/**
 * Measures how often the 95% intervals hold the true strengths, in every schedule and for every kind of scoring. The
 * results are the same on every machine. Arguments set the number of tournaments in a cell, and pick one schedule.
 */
public final class Coverage {
    static final List<Integer> SPREADS = List.of(0, 100, 400);

    static final List<Row> ROWS = List.of(
            new Row("round-robin", DUELS, 12, 2, 30),
            new Row("round-robin", THREE_SEATS, 5, 1, 30),
            new Row("round-robin", POINTS, 12, 10, 100),
            new Row("round-robin", TWO_ROLES, 4, 10, 50),
            new Row("round-robin", PUZZLES, 12, 10, 100),
            new Row("gauntlet", DUELS, 8, 5, 100),
            new Row("gauntlet", THREE_SEATS, 5, 1, 30),
            new Row("gauntlet", TWO_ROLES, 4, 10, 50),
            new Row("baselines", DUELS, 12, 3, 50),
            new Row("adaptive", DUELS, 12, 1, 8),
            new Row("swiss", DUELS, 32, 5, 30),
            new Row("knockout", DUELS, 16, 1, 20),
            new Row("sprt", DUELS, 2, 10, 1000),
            new Row("ladder", DUELS, 12, 20, 300),
            new Row("ladder", THREE_SEATS, 12, 20, 100),
            new Row("ladder", POINTS, 12, 20, 300),
            new Row("ladder", TWO_ROLES, 8, 20, 100),
            new Row("ladder", PUZZLES, 12, 20, 300));

    private static final int USUAL_TOURNAMENTS = 400;

    /** How many entrants are baselines, or the agents of a ladder. */
    private static final int FIXED_AGENTS = 3;

    private static final Definer DEFINER = new Definer(Catalog.bundled());

    private Coverage() {}

    /**
     * What one cell measured.
     *
     * @param all the share of all intervals that held the truth
     * @param winner the same for the first row of each leaderboard
     * @param width the mean error that was stated, over 1.96 times the one that was made: about 1 is right
     */
    record Cell(double all, double winner, double width) {}

    /** A kind of tournament, with the numbers of rounds that are few and many for it. */
    record Row(String schedule, SimulatedGame game, int entrants, int few, int many) {
        /** The entrants' strengths are drawn afresh for each tournament. */
        Cell measure(int rounds, int tournaments, ToDoubleFunction<Random> strength) {
            Definition definition = define(rounds);
            Random random = new Random(rounds);
            double held = 0;
            double winners = 0;
            double stated = 0;
            double made = 0;
            for (int i = 0; i < tournaments; i++) {
                double[] elos = DoubleStream.generate(() -> strength.applyAsDouble(random))
                        .limit(definition.entrants().size())
                        .toArray();
                SimulatedTournament tournament = new SimulatedTournament(definition, game, elos, random);
                List<Place> places = tournament.play();
                for (Place place : places) {
                    Estimate interval = interval(place);
                    double miss = Math.abs(interval.value() - tournament.truth(place.player()));
                    held += miss <= interval.error() ? 1.0 / places.size() : 0;
                    winners += miss <= interval.error() && place.equals(places.get(0)) ? 1 : 0;
                    stated += Math.sqrt(interval.variance());
                    made += miss;
                }
            }
            // The mean size of a normal error is this fraction of its standard deviation.
            return new Cell(held / tournaments, winners / tournaments, Math.sqrt(2 / Math.PI) * stated / made);
        }

        private Definition define(int rounds) {
            Draft draft = new Draft().set(Key.GAME, game.spec).set(Key.ROUNDS, String.valueOf(rounds));
            if (schedule.equals("sprt")) {
                draft.set(Key.SPRT, "0,20");
            } else if (!schedule.equals("baselines")) {
                draft.set(Key.SCHEDULE, schedule);
            }
            for (int i = 0; i < entrants; i++) {
                if (schedule.equals("baselines") && i < FIXED_AGENTS) {
                    draft.add(Key.BASELINES, "random", Origin.HERE);
                } else {
                    draft.add(schedule.equals("ladder") && i >= FIXED_AGENTS ? "remote:bot" + i : "random");
                }
            }
            return DEFINER.define(draft);
        }
    }

    public static void main(String[] args) {
        int tournaments = args.length > 0 ? Integer.parseInt(args[0]) : USUAL_TOURNAMENTS;
        System.out.println("| Schedule | Scoring | Entrants | Rounds | σ = 0 | σ = 100 | σ = 400 |");
        for (Row row : ROWS.stream()
                .filter(row -> args.length < 2 || row.schedule().equals(args[1]))
                .toList()) {
            for (int rounds : List.of(row.few(), row.many())) {
                System.out.printf("| %s | %s | %d | %d |", row.schedule(), row.game(), row.entrants(), rounds);
                for (int spread : SPREADS) {
                    Cell cell = row.measure(rounds, tournaments, normal(spread));
                    System.out.printf(
                            Locale.ROOT, " %.1f, %.0f, %.2f |", 100 * cell.all(), 100 * cell.winner(), cell.width());
                }
                System.out.println();
            }
        }
    }

    static ToDoubleFunction<Random> normal(int spread) {
        return random -> spread * random.nextGaussian();
    }

    /** One that never played has no interval, and counts as a miss. */
    private static Estimate interval(Place place) {
        if (place.measure() instanceof Measure.Elo elo) {
            return between(elo.eloLow(), elo.eloHigh());
        } else if (place.measure() instanceof Measure.Points points) {
            return between(points.meanScoreLow(), points.meanScoreHigh());
        }
        return place.measure() instanceof Measure.Solved solved
                ? between(solved.meanScoreLow(), solved.meanScoreHigh())
                : new Estimate(0, 0);
    }

    private static Estimate between(double low, double high) {
        return new Estimate((low + high) / 2, (high - low) / 2);
    }
}
