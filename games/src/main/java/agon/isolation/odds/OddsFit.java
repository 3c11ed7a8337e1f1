package agon.isolation.odds;

import static agon.isolation.SquareCounter.COUNTS;
import static agon.isolation.odds.OddsNetwork.UNITS;

import agon.isolation.odds.OddsSamples.Sample;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.Collectors;

/** Fits a new {@link OddsNetwork} to labelled positions, by stochastic gradient descent with Adam. */
final class OddsFit {
    private static final int MOST_STEPS = 60_000;
    private static final int BATCH = 256;
    private static final double FIRST_RATE = 0.02;

    /** Counts are centred and divided by this, so that one rate suits every weight. */
    private static final double SPREAD = 6;

    private final List<Sample> samples;
    private final double[] means = new double[COUNTS];

    /** For each unit, a weight for each count and then its bias. */
    private final double[][] weights = new double[UNITS][COUNTS + 1];

    private OddsFit(List<Sample> samples) {
        this.samples = samples;
        Arrays.setAll(
                means,
                count -> samples.stream()
                        .mapToInt(sample -> sample.counts()[count])
                        .average()
                        .orElseThrow());
    }

    /** The lines of the network's file. */
    static List<String> fit(List<Sample> samples) {
        OddsFit fit = new OddsFit(samples);
        fit.descend(new SplittableRandom(1));
        return Arrays.stream(fit.weights).map(fit::line).toList();
    }

    private void descend(SplittableRandom random) {
        for (double[] unit : weights) {
            Arrays.setAll(unit, i -> random.nextDouble(-0.4, 0.4));
        }
        double[][] momentum = new double[UNITS][COUNTS + 1];
        double[][] meanSquare = new double[UNITS][COUNTS + 1];
        // With few positions, more steps would only learn them by heart.
        int steps = Math.min(MOST_STEPS, samples.size());
        for (int step = 1; step <= steps; step++) {
            double[][] gradient = new double[UNITS][COUNTS + 1];
            random.ints(BATCH, 0, samples.size()).forEach(index -> addGradient(samples.get(index), gradient));
            double rate = FIRST_RATE * (steps - step) / steps * Math.sqrt(1 - StrictMath.pow(0.999, step));
            for (int unit = 0; unit < UNITS; unit++) {
                for (int i = 0; i <= COUNTS; i++) {
                    momentum[unit][i] += 0.1 * (gradient[unit][i] - momentum[unit][i]);
                    meanSquare[unit][i] += 0.001 * (gradient[unit][i] * gradient[unit][i] - meanSquare[unit][i]);
                    weights[unit][i] -= rate * momentum[unit][i] / Math.sqrt(meanSquare[unit][i] + 1e-9);
                }
            }
        }
    }

    /** The gradient of one sample's cross-entropy. */
    private void addGradient(Sample sample, double[][] gradient) {
        double[] inputs = new double[COUNTS + 1];
        Arrays.setAll(inputs, i -> i == COUNTS ? 1 : (sample.counts()[i] - means[i]) / SPREAD);
        double[] sums = new double[UNITS];
        double logOdds = 0;
        for (int unit = 0; unit < UNITS; unit++) {
            for (int i = 0; i <= COUNTS; i++) {
                sums[unit] += weights[unit][i] * inputs[i];
            }
            logOdds += side(unit) * Math.max(0, sums[unit]);
        }
        double error = OddsSamples.chance(logOdds) - sample.chance();
        for (int unit = 0; unit < UNITS; unit++) {
            for (int i = 0; i <= COUNTS && sums[unit] > 0; i++) {
                gradient[unit][i] += side(unit) * error * inputs[i];
            }
        }
    }

    private static int side(int unit) {
        return unit < UNITS / 2 ? 1 : -1;
    }

    /** A unit's weights for the counts as they come. */
    private String line(double[] unit) {
        double[] plain = unit.clone();
        for (int i = 0; i < COUNTS; i++) {
            plain[i] /= SPREAD;
            plain[COUNTS] -= plain[i] * means[i];
        }
        return Arrays.stream(plain)
                .mapToObj(weight -> String.format(Locale.ROOT, "%7.3f", weight))
                .collect(Collectors.joining(" "));
    }
}
