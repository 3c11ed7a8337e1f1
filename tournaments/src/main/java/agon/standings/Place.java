package agon.standings;

import agon.rating.Gap;
import org.jspecify.annotations.Nullable;

/**
 * One player in a ranking.
 *
 * @param overNext null where there is no next player, or no way to compare the two
 */
public record Place(
        int player,
        Outcomes outcomes,
        double meanScore,
        Measure measure,
        @Nullable Gap overNext) {}
