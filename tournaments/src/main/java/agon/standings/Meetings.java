package agon.standings;

import agon.result.Snapshot;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** How the players of a ladder have done against each other. A ladder never ends, so a large field is given up on. */
final class Meetings {
    private static final int MOST_IN_CROSSTABLE = 100;

    /** About 10 MB. A class has many more pairs than its crosstable shows, since each version is a player. */
    private static final int MOST_PAIRS = 100_000;

    private static final class Tally {
        int played;
        double pointsOfLower;
    }

    private @Nullable Map<Long, Tally> tallies = new HashMap<>();

    void add(int one, int other, double pointsOfOne) {
        if (tallies != null) {
            Tally tally =
                    tallies.computeIfAbsent(key(Math.min(one, other), Math.max(one, other)), first -> new Tally());
            tally.played++;
            tally.pointsOfLower += one < other ? pointsOfOne : 1 - pointsOfOne;
            tallies = tallies.size() > MOST_PAIRS ? null : tallies;
        }
    }

    void transfer(Snapshot snapshot) {
        if (snapshot.flag(tallies == null) || tallies == null) {
            tallies = null;
            return;
        }
        for (long key :
                snapshot.numbers(tallies.keySet().stream().mapToLong(key -> key).toArray())) {
            Tally tally = tallies.computeIfAbsent(key, first -> new Tally());
            tally.played = snapshot.integer(tally.played);
            tally.pointsOfLower = snapshot.decimal(tally.pointsOfLower);
        }
    }

    /** The crosstable of these players in this order, or null if there are too many. */
    @Nullable
    Crosstable among(List<Integer> players) {
        if (tallies == null || players.size() > MOST_IN_CROSSTABLE) {
            return null;
        }
        Crosstable crosstable =
                new Crosstable(IntStream.range(0, players.size()).boxed().toList());
        for (int row = 0; row < players.size(); row++) {
            for (int column = 0; column < players.size(); column++) {
                Tally tally = tallies.get(key(players.get(row), players.get(column)));
                if (tally != null) {
                    crosstable.add(row, column, tally.played, tally.pointsOfLower);
                }
            }
        }
        return crosstable;
    }

    /** Multiplying by an odd number keeps the pairs apart, and spreads them over a hash table. */
    private static long key(int lower, int higher) {
        return ((long) lower << Integer.SIZE | higher) * 0x9E3779B97F4A7C15L;
    }
}
