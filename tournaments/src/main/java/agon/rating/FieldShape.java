package agon.rating;

import agon.rating.Duels.Pair;
import java.util.Arrays;
import java.util.Collection;
import java.util.DoubleSummaryStatistics;

/**
 * A second opinion on the strengths, under a prior of any shape. A real field is often a few clumps, such as copies of a
 * starter bot among serious entries. A normal prior is wide for such a field, so chosen pairings still stretch each clump.
 * This prior is a histogram, fitted by expectation-maximisation. It is too noisy to rank by, but where it disagrees
 * with the normal prior, the intervals must allow for that.
 */
final class FieldShape {
    private static final int STEPS = 40;
    private static final int MOST_BINS = 100;

    /** A full step would overshoot, since a player's opponents move at the same time. */
    private static final double DAMPING = 0.7;

    private final double[] strengths;
    private final double[] slopes;
    private final double[] curvatures;
    private final double lowest;
    private final double binWidth;
    private double[] histogram;

    private FieldShape(BradleyTerry fit, int[] played, double dispersion) {
        strengths = new double[fit.players()];
        Arrays.setAll(strengths, fit::strength);
        slopes = new double[strengths.length];
        curvatures = new double[strengths.length];
        DoubleSummaryStatistics range =
                Arrays.stream(played).mapToDouble(fit::strength).summaryStatistics();
        double sharpest = Arrays.stream(played)
                .mapToDouble(fit.information::diagonal)
                .max()
                .orElseThrow();
        double span = range.getMax() - range.getMin();
        binWidth = Math.max(span / MOST_BINS, Math.sqrt(dispersion / sharpest));
        lowest = range.getMin() - binWidth;
        histogram = new double[(int) (span / binWidth) + 4];
        Arrays.fill(histogram, 1);
    }

    /** The strengths of the players of a fit, of whom those in {@code played} have duels. */
    static double[] strengths(BradleyTerry fit, Collection<Pair> pairs, int[] played, double dispersion) {
        FieldShape shape = new FieldShape(fit, played, dispersion);
        for (int step = 0; step < STEPS; step++) {
            shape.differentiate(pairs, fit.strength(fit.players()), dispersion);
            shape.improve(played);
        }
        return shape.strengths;
    }

    /** Finds each player's likelihood as a parabola, with its opponents held still. */
    private void differentiate(Collection<Pair> pairs, double lead, double dispersion) {
        Arrays.fill(slopes, 0);
        Arrays.fill(curvatures, BradleyTerry.WIDE_PRECISION);
        for (Pair pair : pairs) {
            double edge = strengths[pair.first] - strengths[pair.second] + (pair.leads ? lead : 0);
            double expected = BradleyTerry.expectedScore(BradleyTerry.ELO_PER_UNIT * edge);
            double surprise = (pair.points() - pair.played() * expected) / dispersion;
            double weight = pair.played() * expected * (1 - expected) / dispersion;
            slopes[pair.first] += surprise;
            slopes[pair.second] -= surprise;
            curvatures[pair.first] += weight;
            curvatures[pair.second] += weight;
        }
    }

    /** Moves each player towards its posterior mean, and makes the sum of the posteriors the next prior. */
    private void improve(int[] played) {
        double[] next = new double[histogram.length];
        double[] posterior = new double[histogram.length];
        for (int player : played) {
            double peak = strengths[player] + slopes[player] / curvatures[player];
            // A likelihood narrower than a bin would be rounded to it.
            double variance = Math.max(1 / curvatures[player], binWidth * binWidth);
            double total = Double.MIN_NORMAL;
            for (int bin = 0; bin < histogram.length; bin++) {
                double distance = lowest + bin * binWidth - peak;
                posterior[bin] = histogram[bin] * Math.exp(-distance * distance / variance / 2);
                total += posterior[bin];
            }
            double pull = 0;
            for (int bin = 0; bin < histogram.length; bin++) {
                next[bin] += posterior[bin] / total;
                pull += posterior[bin] / total * (lowest + bin * binWidth - peak);
            }
            double mean = peak + pull / (variance * curvatures[player]);
            strengths[player] += DAMPING * (mean - strengths[player]);
        }
        histogram = next;
    }
}
