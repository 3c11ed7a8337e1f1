package agon.standings;

import agon.rating.Estimate;
import agon.rating.WinnersCurse;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The players from best to worst, and which of them can be compared. */
final class Order {
    final List<Integer> players;
    private final List<Totals> totals;
    private final IntUnaryOperator groupOf;

    /** The groups of those who have played, numbered from 1 in the order of their best players. */
    private final Map<Integer, Integer> labels = new HashMap<>();

    /** Players that are level keep their order of entry. */
    Order(List<Totals> totals, Comparator<Integer> bestFirst, IntUnaryOperator groupOf) {
        this.totals = totals;
        this.groupOf = groupOf;
        players = IntStream.range(0, totals.size()).boxed().sorted(bestFirst).toList();
        players.stream()
                .filter(this::hasPlayed)
                .forEach(player -> labels.putIfAbsent(groupOf.applyAsInt(player), labels.size() + 1));
    }

    static Comparator<Integer> playedFirst(List<Totals> totals) {
        return Comparator.comparing(player -> totals.get(player).played() == 0);
    }

    /** Figures are rounded, so that equal players keep their order of entry on every machine. */
    static Comparator<Integer> highestFirst(List<Estimate> estimates) {
        double largest = estimates.stream()
                .mapToDouble(estimate -> Math.abs(estimate.value()) + estimate.error())
                .max()
                .orElse(0);
        return Comparator.comparingLong(
                player -> -Math.round(1e6 * estimates.get(player).value() / largest));
    }

    /** Null where all are in one group. */
    @Nullable
    Integer group(int player) {
        return labels.size() > 1 ? labels.get(groupOf.applyAsInt(player)) : null;
    }

    /** The player in the row below, or null if there is none to compare with. */
    @Nullable
    Integer next(int row) {
        return row + 1 < players.size() && areComparable(players.get(row), players.get(row + 1))
                ? players.get(row + 1)
                : null;
    }

    /** The same estimates, by player, with the leader's widened for the luck that it takes to come first. */
    List<Estimate> allowingForLuck(List<Estimate> estimates) {
        List<Estimate> widened = new ArrayList<>(estimates);
        players.stream().findFirst().ifPresent(leader -> {
            List<Estimate> field = players.stream()
                    .filter(player -> areComparable(leader, player))
                    .map(estimates::get)
                    .toList();
            widened.set(leader, WinnersCurse.allowFor(estimates.get(leader), field));
        });
        return widened;
    }

    private boolean areComparable(int one, int other) {
        return hasPlayed(one) && hasPlayed(other) && groupOf.applyAsInt(one) == groupOf.applyAsInt(other);
    }

    private boolean hasPlayed(int player) {
        return totals.get(player).played() > 0 && !totals.get(player).isReplaced();
    }
}
