package agon.rating;

import java.util.List;

/**
 * The best of many close players is probably also the luckiest, so an interval that is right for any one player misses
 * the leader's true strength far more often: four times in five among 64 equals.
 */
public final class WinnersCurse {
    /** How often the leader's interval should still reach down to the truth. */
    private static final double COVERAGE = 0.92;

    private static final int FEWEST_PLAYERS = 4;

    private WinnersCurse() {}

    /** Widens the leader's interval by as much as the field, which includes it, says that luck may have given it. */
    public static Estimate allowFor(Estimate leader, List<Estimate> field) {
        int players = field.size();
        double own = leader.variance();
        if (players < FEWEST_PLAYERS || own == 0) {
            return leader;
        }
        // The leader's posterior in a normal field of the spread that is seen, by Morris's formulas.
        double mean = field.stream().mapToDouble(Estimate::value).average().orElseThrow();
        double seen = field.stream()
                        .mapToDouble(one -> Math.pow(one.value() - mean, 2))
                        .sum()
                / (players - 1);
        double noise = field.stream().mapToDouble(Estimate::variance).average().orElseThrow();
        double shrinkage = own / (own + Math.max(0, seen - noise));
        double luck = shrinkage * (leader.value() - mean);
        double doubt = Math.sqrt(own * (1 - shrinkage) + 2 * luck * luck / (players - 1));
        double reach = luck + Estimate.normalQuantile(COVERAGE) * doubt;
        // Luck is greatest when all are equal, and even then it seldom passes this.
        double most = Math.sqrt(own) * Estimate.normalQuantile(Math.pow(COVERAGE, 1.0 / players));
        return new Estimate(leader.value(), Math.max(leader.error(), Math.min(reach, most)));
    }
}
