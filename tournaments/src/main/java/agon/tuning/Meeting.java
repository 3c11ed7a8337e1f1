package agon.tuning;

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
    static double lead(List<Result> results, Scoring scoring) {
        if (scoring == Scoring.POINTS) {
            // As a part of the total, so that one long match doesn't outweigh many others.
            double own = results.get(0).seats().get(0).score();
            double other = results.get(1).seats().get(0).score();
            return own == other ? 0 : (own - other) / (Math.abs(own) + Math.abs(other));
        }
        // Between equals, the challenger's shares add up to 1.
        return IntStream.range(0, results.size())
                        .mapToDouble(seat -> results.get(seat).seats().get(seat).score())
                        .sum()
                - 1;
    }
}
