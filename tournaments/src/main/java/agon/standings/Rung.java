package agon.standings;

import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a place on a ladder rests on.
 *
 * @param counted how many of the player's latest matches
 * @param isTied whether it shares the rank of the player above
 */
public record Rung(int counted, boolean isTied) {
    /** With fewer matches than this, luck would put a newcomer at the top too often. */
    static final int FEWEST_MATCHES = 20;

    public boolean isProvisional() {
        return counted < FEWEST_MATCHES;
    }

    /** Puts the players that are placed first, then the provisional ones, then those that have yet to play, and last the replaced ones. */
    static Comparator<Integer> placedFirst(List<Totals> totals) {
        return Comparator.<Integer, Boolean>comparing(
                        player -> totals.get(player).isReplaced())
                .thenComparing(player -> !isPlaced(totals.get(player)))
                .thenComparing(player -> totals.get(player).played() == 0);
    }

    /** The player in the row below, or null if either is not yet placed or the two can't be compared. */
    static @Nullable Integer next(Order order, int row, List<Totals> totals) {
        Integer next = order.next(row);
        return next != null && isPlaced(totals.get(next)) ? next : null;
    }

    static boolean isPlaced(Totals totals) {
        return totals.played() >= FEWEST_MATCHES && !totals.isReplaced();
    }
}
