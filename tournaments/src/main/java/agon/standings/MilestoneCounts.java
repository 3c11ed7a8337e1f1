package agon.standings;

import agon.game.Milestones;
import agon.result.Snapshot;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** How many matches ended on each milestone. */
final class MilestoneCounts {
    /** A game whose milestone is nearly always a new number would otherwise give each row thousands of them. */
    private static final int MOST_LISTED = 32;

    private final NavigableMap<Integer, Integer> counts = new TreeMap<>();
    private int matches;

    void add(int milestone) {
        matches++;
        if (milestone > 0) {
            counts.merge(milestone, 1, Integer::sum);
        }
    }

    void transfer(Snapshot snapshot) {
        matches = snapshot.integer(matches);
        for (int milestone : snapshot.keys(counts)) {
            counts.put(milestone, snapshot.integer(counts.getOrDefault(milestone, 0)));
        }
    }

    /** The milestones to show, if these are the counts of the whole field. */
    NavigableSet<Integer> listed(Milestones stated) {
        NavigableSet<Integer> listed = new TreeSet<>(counts.keySet());
        if (!listed.isEmpty()) {
            if (stated.goal() > 0) {
                listed.add(stated.goal());
            }
            listed.addAll(new TreeSet<>(stated.levels()).subSet(listed.first(), listed.last()));
        }
        while (listed.size() > MOST_LISTED) {
            listed.pollFirst();
        }
        return listed;
    }

    /** The share of matches that got at least as far as each milestone, or null if none is listed. */
    @Nullable
    Map<Integer, Double> reached(NavigableSet<Integer> listed) {
        Map<Integer, Double> reached = new TreeMap<>();
        for (int milestone : listed) {
            int atLeast = counts.tailMap(milestone).values().stream()
                    .mapToInt(count -> count)
                    .sum();
            reached.put(milestone, atLeast / (double) Math.max(1, matches));
        }
        return reached.isEmpty() ? null : reached;
    }
}
