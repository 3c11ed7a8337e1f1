package agon.rating;

import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.special.Erf;

/** A measured value, and half the width of its 95% interval. */
public record Estimate(double value, double error) {
    public static final double NORMAL_95 = 1.959964;

    /** Beyond this many samples, Student's interval is the normal one to three digits. */
    private static final int MANY_SAMPLES = 2000;

    /** Each takes a search to find, and a large field asks for the same ones thousands of times. */
    private static final Map<Integer, Double> STUDENT_95 = new ConcurrentHashMap<>();

    /** The mean of independent samples. One sample says nothing of the spread, so its error is its own size. */
    public static Estimate mean(double[] samples) {
        double mean = Arrays.stream(samples).average().orElse(0);
        if (samples.length < 2) {
            return new Estimate(mean, Math.abs(mean));
        }
        double squares =
                Arrays.stream(samples).map(x -> (x - mean) * (x - mean)).sum();
        return new Estimate(
                mean, student95(samples.length) * Math.sqrt(squares / (samples.length - 1) / samples.length));
    }

    /** Wilson's interval for a share of so many trials. Near 0 and 1 its middle is not the share itself. */
    public static Estimate wilson(double share, double trials) {
        double pull = NORMAL_95 * NORMAL_95 / trials;
        return new Estimate(
                (share + pull / 2) / (1 + pull), Math.sqrt(pull * share * (1 - share) + pull * pull / 4) / (1 + pull));
    }

    /** How many standard errors make a 95% interval, when the error itself comes from this many samples. */
    static double student95(int samples) {
        return STUDENT_95.computeIfAbsent(
                Math.min(samples, MANY_SAMPLES),
                count -> new TDistribution(null, count - 1).inverseCumulativeProbability(0.975));
    }

    static double normalQuantile(double probability) {
        return Math.sqrt(2) * Erf.erfInv(2 * probability - 1);
    }

    public Estimate plus(double amount) {
        return new Estimate(value + amount, error);
    }

    public Estimate widened(double factor) {
        return new Estimate(value, factor * error);
    }

    /** The difference from an independent estimate. */
    public Estimate minus(Estimate other) {
        return new Estimate(value - other.value, Math.hypot(error, other.error));
    }

    public double variance() {
        return Math.pow(error / NORMAL_95, 2);
    }

    public double low() {
        return value - error;
    }

    public double high() {
        return value + error;
    }
}
