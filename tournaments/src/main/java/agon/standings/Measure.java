package agon.standings;

import agon.rating.Estimate;
import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a player is ranked by. The components are fields of its line in a report's JSON. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public sealed interface Measure {
    /** A rating with its 95% interval. {@code group} is there when some players never met, even through others. */
    record Elo(
            double elo,
            double eloLow,
            double eloHigh,
            @Nullable Integer group) implements Measure {
        public static Elo of(Estimate elo, @Nullable Integer group) {
            return new Elo(elo.value(), elo.low(), elo.high(), group);
        }
    }

    /**
     * The 95% interval of the mean score.
     *
     * @param reached the share of matches that got to each milestone
     * @param quantiles of the score, from the lowest to the highest in even steps
     */
    record Points(
            double meanScoreLow,
            double meanScoreHigh,
            @Nullable Map<Integer, Double> reached,
            List<Double> quantiles) implements Measure {}

    /** {@code meanMoves} is over the puzzles solved, and the other means are over those not forfeited. */
    record Solved(int solved, double meanMoves, double meanNodes, double meanMs) implements Measure {
        /** A forfeit says nothing of the search that led to it, so the means are over the other puzzles. */
        static Solved of(LongSummaryStatistics solutionLengths, Totals totals) {
            double puzzles = Math.max(1, totals.played() - totals.forfeitCount());
            return new Solved(
                    (int) solutionLengths.getCount(),
                    solutionLengths.getAverage(),
                    totals.effort().nodes() / puzzles,
                    totals.effort().nanos() / 1e6 / puzzles);
        }
    }
}
