package agon.standings;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A ranking at one moment.
 *
 * @param places best first
 * @param replaced the earlier versions of a ladder's submissions, which have figures but no rank
 * @param firstSeatElo what moving first is worth, where there are ratings
 * @param repeats how many matches were the same, move for move, as an earlier one of the same players
 * @param isDeadlocked whether two players split every round
 */
public record Ranked(
        List<Place> places,
        List<Place> replaced,
        @Nullable Crosstable crosstable,
        @Nullable Double firstSeatElo,
        long repeats,
        boolean isDeadlocked) {

    public Ranked(
            List<Place> places,
            @Nullable Crosstable crosstable,
            @Nullable Double firstSeatElo,
            long repeats,
            boolean isDeadlocked) {
        this(places, List.of(), crosstable, firstSeatElo, repeats, isDeadlocked);
    }

    public Ranked(List<Place> places, @Nullable Crosstable crosstable) {
        this(places, crosstable, null, 0, false);
    }
}
