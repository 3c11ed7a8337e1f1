package agon.load;

import agon.definition.Extent;
import agon.rating.Duels;
import agon.rating.Ratings;
import agon.result.Effort;
import agon.result.Result;
import agon.schedule.AdaptiveSchedule;
import agon.schedule.Fixture;
import agon.schedule.RoundRobin;
import agon.schedule.Schedule;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Compares the adaptive schedule with a round robin by the share of pairs that each leaves in the wrong order. Entrants have
 * known ratings, drawn from a normal distribution, and matches are tosses of a coin that is weighted by them. The arguments are the
 * numbers of fields, entrants and rounds.
 */
public final class AdaptivePairing {
    private static final int USUAL_FIELDS = 20;
    private static final int MARGIN = 20;

    /** The adaptive schedule is tried with this many times fewer matches than the round robin. */
    private static final List<Double> SAVINGS = List.of(5.0, 4.0, 3.5, 3.0, 2.5, 2.0, 1.5, 1.25, 1.0);

    private final int entrants;
    private final double spread;
    private final int fields;

    /** @param fields how many fields are simulated, which are the same for each schedule */
    AdaptivePairing(int entrants, double spread, int fields) {
        this.entrants = entrants;
        this.spread = spread;
        this.fields = fields;
    }

    public static void main(String[] args) {
        int fields = args.length > 0 ? Integer.parseInt(args[0]) : USUAL_FIELDS;
        int entrants = args.length > 1 ? Integer.parseInt(args[1]) : 80;
        int rounds = args.length > 2 ? Integer.parseInt(args[2]) : 2;
        System.out.println("Spread  Wrong in a round robin  Wrong if adaptive  Times fewer matches");
        for (int spread : List.of(50, 100, 200, 400, 600)) {
            AdaptivePairing trial = new AdaptivePairing(entrants, spread, fields);
            double usual = trial.roundRobin(rounds);
            double[] adaptive = trial.adaptive(rounds, SAVINGS);
            double saving = IntStream.range(0, adaptive.length)
                    .filter(i -> adaptive[i] <= usual)
                    .mapToDouble(SAVINGS::get)
                    .findFirst()
                    .orElse(0);
            System.out.printf(
                    "%6d %22.2f%% %17.2f%% %20.2f%n", spread, 100 * usual, 100 * adaptive[adaptive.length - 1], saving);
        }
    }

    /** The share of pairs in the wrong order after so many rounds. */
    double roundRobin(int rounds) {
        return wrongShares(() -> new RoundRobin(entrants, 2, rounds, false), List.of(matches(rounds, 1)))[0];
    }

    /** The same with so many times fewer matches than those rounds have, for each saving from the largest down. */
    double[] adaptive(int rounds, List<Double> savings) {
        List<Long> looks =
                savings.stream().map(saving -> matches(rounds, saving)).toList();
        Extent size = new Extent(entrants, rounds, looks.get(looks.size() - 1));
        return wrongShares(() -> new AdaptiveSchedule(List.of(size), MARGIN), looks);
    }

    private long matches(int rounds, double saving) {
        return (long) ((double) rounds * entrants * (entrants - 1) / saving);
    }

    /** After each of these numbers of matches, averaged over the fields. */
    private double[] wrongShares(Supplier<Schedule> newSchedule, List<Long> looks) {
        double[] shares = new double[looks.size()];
        for (int field = 0; field < fields; field++) {
            SplittableRandom random = new SplittableRandom(field);
            double[] elos = DoubleStream.generate(() -> spread * random.nextGaussian())
                    .limit(entrants)
                    .toArray();
            Schedule schedule = newSchedule.get();
            Duels duels = new Duels();
            long played = 0;
            for (int look = 0; look < shares.length; look++) {
                for (; played + 2 <= looks.get(look); played += 2) {
                    schedule.next().forEach(fixture -> schedule.played(fixture, play(fixture, elos, random, duels)));
                }
                shares[look] += wrongShare(elos, Ratings.ofChosenPairings(duels, entrants)) / fields;
            }
        }
        return shares;
    }

    private static Result play(Fixture fixture, double[] elos, SplittableRandom random, Duels duels) {
        int first = fixture.players().get(0);
        int second = fixture.players().get(1);
        double score = random.nextDouble() < 1 / (1 + Math.pow(10, (elos[second] - elos[first]) / 400)) ? 1 : 0;
        duels.add(fixture.round(), fixture.number(), first, second, true, score);
        return new Result(
                fixture.number(),
                fixture.round(),
                fixture.round(),
                fixture.number(),
                0,
                0,
                List.of(
                        new Result.Seat(first, score, null, Effort.NONE),
                        new Result.Seat(second, 1 - score, null, Effort.NONE)));
    }

    private double wrongShare(double[] elos, Ratings ratings) {
        double[] fitted = IntStream.range(0, entrants)
                .mapToDouble(player -> ratings.elo(player).value())
                .toArray();
        int wrong = 0;
        for (int one = 0; one < entrants; one++) {
            for (int other = 0; other < one; other++) {
                wrong += (elos[one] > elos[other]) == (fitted[one] > fitted[other]) ? 0 : 1;
            }
        }
        return 2.0 * wrong / entrants / (entrants - 1);
    }
}
