package agon.standings;

import agon.puzzle.MoveCosts;
import agon.rating.Estimate;
import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.descriptive.rank.Percentile;
import org.jspecify.annotations.Nullable;

/**
 * What a player is ranked by. The components are fields of its line in a report's JSON. A {@code group} is there when
 * some players can't be compared, even through others.
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public sealed interface Measure {
    /** The player has no match yet. */
    record None() implements Measure {}

    /**
     * A rating with its 95% interval.
     *
     * @param prior what the fit assumed of the player before its results, which a chart of its progress starts from
     */
    record Elo(
            double elo,
            double eloLow,
            double eloHigh,
            @Nullable Integer group,
            @JsonIgnore Estimate prior) implements Measure {
        static Elo of(Estimate elo, @Nullable Integer group, Estimate prior) {
            return new Elo(elo.value(), elo.low(), elo.high(), group, prior);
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
            @Nullable Integer group,
            @Nullable Map<Integer, Double> reached,
            List<Double> quantiles)
            implements Measure {
        private static final int QUANTILE_STEPS = 20;

        static Points of(
                Estimate mean, @Nullable Integer group, @Nullable Map<Integer, Double> reached, double[] scores) {
            return new Points(mean.low(), mean.high(), group, reached, quantiles(scores));
        }

        private static List<Double> quantiles(double[] scores) {
            Percentile percentile = new Percentile().withEstimationType(Percentile.EstimationType.R_7);
            percentile.setData(scores);
            // The library refuses the percentile 0, so the smallest positive number stands for it.
            return IntStream.rangeClosed(0, scores.length == 0 ? -1 : QUANTILE_STEPS)
                    .mapToObj(step -> percentile.evaluate(Math.max(Double.MIN_NORMAL, 100.0 * step / QUANTILE_STEPS)))
                    .toList();
        }
    }

    /**
     * Puzzles solved, and the 95% interval of their share. {@code meanMoves} and {@code meanCost} are over the puzzles
     * solved, and are equal unless moves have costs. The other means are over those not forfeited.
     */
    record Solved(
            int solved,
            double meanScoreLow,
            double meanScoreHigh,
            double meanMoves,
            double meanCost,
            double meanNodes,
            double meanMs)
            implements Measure {
        static Solved of(int solved, Estimate share, double meanMoves, double meanCost, Totals totals) {
            return new Solved(
                    solved,
                    Math.max(0, share.low()),
                    Math.min(share.high(), 1),
                    MoveCosts.rounded(meanMoves),
                    MoveCosts.rounded(meanCost),
                    perPuzzle(totals.effort().nodes(), totals),
                    perPuzzle(totals.effort().nanos(), totals) / 1e6);
        }

        /** A forfeit says nothing of the search that led to it, so the means are over the other puzzles. */
        static double perPuzzle(long effort, Totals totals) {
            return effort / (double) Math.max(1, totals.played() - totals.forfeitCount());
        }
    }
}
