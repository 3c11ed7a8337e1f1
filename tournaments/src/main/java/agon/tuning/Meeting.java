package agon.tuning;

import agon.definition.Definition;
import agon.definition.PointsRules;
import agon.game.Scoring;
import agon.result.Result;
import agon.schedule.Fixture;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/**
 * One round between two sides. The challenger takes each seat in turn, and the holder fills the others; in a game of
 * one seat, each plays the round's seed alone.
 */
final class Meeting {
    private Meeting() {}

    /** How many matches a meeting has, which is also how many players it has. */
    static int matches(int seats) {
        return Math.max(2, seats);
    }

    /** The players are numbered from {@code challenger} up. */
    static List<Fixture> fixtures(int firstNumber, int round, int challenger, int seats) {
        List<Integer> players = new ArrayList<>(
                IntStream.range(challenger, challenger + matches(seats)).boxed().toList());
        List<Fixture> fixtures = new ArrayList<>();
        while (fixtures.size() < players.size()) {
            fixtures.add(new Fixture(firstNumber + fixtures.size(), round, List.copyOf(players.subList(0, seats))));
            Collections.rotate(players, 1);
        }
        return fixtures;
    }

    /** How far ahead the challenger came, from -1 to 1. The results are in the order of the fixtures. */
    static double lead(List<Result> results, Definition definition) {
        if (definition.scoring() == Scoring.POINTS) {
            return leadInPoints(results, definition.points());
        }
        // Between equals, the challenger's shares add up to 1.
        return IntStream.range(0, results.size())
                        .mapToDouble(seat -> results.get(seat).seats().get(seat).score())
                        .sum()
                - 1;
    }

    /** As a part of all the points, so that one long match doesn't outweigh many others. */
    private static double leadInPoints(List<Result> results, PointsRules rules) {
        double lead = 0;
        double total = 0;
        int leadInForfeits = 0;
        for (int match = 0; match < results.size(); match++) {
            List<Result.Seat> seats = results.get(match).seats();
            for (int seat = 0; seat < seats.size(); seat++) {
                // The challenger is in seat N of match N, and the holder's seats together count as much.
                double points = seats.get(seat).score() * (seat == match ? 1 : -1.0 / (results.size() - 1));
                lead += points;
                total += Math.abs(points);
                if (seats.get(seat).forfeit() != null && !rules.statesForfeits()) {
                    leadInForfeits += seat == match ? -results.size() + 1 : 1;
                }
            }
        }
        return leadInForfeits != 0 ? Integer.signum(leadInForfeits) : total == 0 ? 0 : lead / total;
    }
}
