package agon.standings;

import agon.rating.Gap;
import org.jspecify.annotations.Nullable;

/**
 * One player in a ranking.
 *
 * @param overNext null where there is no next player, or no way to compare the two
 * @param rung null except on a ladder
 */
public record Place(
        int player,
        Outcomes outcomes,
        double meanScore,
        Measure measure,
        @Nullable Gap overNext,
        @Nullable Rung rung) {

    /** This is how one that never played is listed, since any figure would put it above some who did. */
    Place unmeasured() {
        return new Place(player, outcomes, meanScore, new Measure.None(), null, rung);
    }
}
