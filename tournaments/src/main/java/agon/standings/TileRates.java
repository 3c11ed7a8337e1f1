package agon.standings;

import java.util.Collection;
import java.util.IntSummaryStatistics;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** How often one player's matches ended with each largest tile. */
public final class TileRates {
    /** Always listed, since reaching it is what people compare. */
    private static final int GOAL = 2048;

    private final NavigableMap<Integer, Integer> counts = new TreeMap<>();

    public void add(int tile) {
        if (tile > 0) {
            counts.merge(tile, 1, Integer::sum);
        }
    }

    /** The share that reached each tile, over the range of tiles in the whole field, or null if it had none. */
    public @Nullable Map<Integer, Double> reached(Collection<TileRates> field) {
        IntSummaryStatistics range = field.stream()
                .flatMap(rates -> rates.counts.keySet().stream())
                .collect(Collectors.summarizingInt(tile -> tile));
        if (range.getCount() == 0) {
            return null;
        }
        Map<Integer, Double> reached = new TreeMap<>();
        for (long tile = Math.min(range.getMin(), GOAL); tile <= Math.max(range.getMax(), GOAL); tile *= 2) {
            reached.put((int) tile, atLeast((int) tile) / (double) Math.max(1, atLeast(0)));
        }
        return reached;
    }

    private int atLeast(int tile) {
        return counts.tailMap(tile).values().stream().mapToInt(count -> count).sum();
    }
}
