package agon.fit;

import static agon.isolation.Census.COUNTS;
import static agon.isolation.odds.OddsNetwork.UNITS;

import agon.agent.Catalog;
import agon.fit.OddsSamples.Sample;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.Collectors;

/**
 * Prints the next generation of {@code agon/odds/queens.txt}. The present one plays itself, and a new network is fitted
 * to those matches by stochastic gradient descent with Adam. It takes about two minutes.
 */
public final class FitOdds {
    private static final int MATCHES = 40_000;
    private static final int STEPS = 60_000;
    private static final int BATCH = 256;
    private static final double FIRST_RATE = 0.02;

    /** Counts are centred and divided by this, so that one rate suits every weight. */
    private static final double SPREAD = 6;

    private final List<Sample> samples;
    private final double[] means = new double[COUNTS];

    /** For each unit, a weight for each count and then its bias. */
    private final double[][] weights = new double[UNITS][COUNTS + 1];

    private FitOdds(List<Sample> samples) {
        this.samples = samples;
        Arrays.setAll(
                means,
                count -> samples.stream()
                        .mapToInt(sample -> sample.counts()[count])
                        .average()
                        .orElseThrow());
    }

    public static void main(String[] args) {
        SplittableRandom random = new SplittableRandom(1);
        OddsSamples source = new OddsSamples(Catalog.bundled());
        List<Sample> samples = new ArrayList<>();
        for (int match = 0; match < MATCHES; match++) {
            samples.addAll(source.playMatch(random));
        }
        FitOdds fit = new FitOdds(samples);
        fit.descend(random);
        Arrays.stream(fit.weights).map(fit::line).forEach(System.out::println);
    }

    private void descend(SplittableRandom random) {
        for (double[] unit : weights) {
            Arrays.setAll(unit, i -> random.nextDouble(-0.4, 0.4));
        }
        double[][] momentum = new double[UNITS][COUNTS + 1];
        double[][] power = new double[UNITS][COUNTS + 1];
        for (int step = 1; step <= STEPS; step++) {
            double[][] slopes = new double[UNITS][COUNTS + 1];
            random.ints(BATCH, 0, samples.size()).forEach(index -> addSlopes(samples.get(index), slopes));
            double rate = FIRST_RATE * (STEPS - step) / STEPS * Math.sqrt(1 - StrictMath.pow(0.999, step));
            for (int unit = 0; unit < UNITS; unit++) {
                for (int i = 0; i <= COUNTS; i++) {
                    momentum[unit][i] += 0.1 * (slopes[unit][i] - momentum[unit][i]);
                    power[unit][i] += 0.001 * (slopes[unit][i] * slopes[unit][i] - power[unit][i]);
                    weights[unit][i] -= rate * momentum[unit][i] / Math.sqrt(power[unit][i] + 1e-9);
                }
            }
        }
    }

    /** The gradient of one sample's cross-entropy. */
    private void addSlopes(Sample sample, double[][] slopes) {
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
                slopes[unit][i] += side(unit) * error * inputs[i];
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
