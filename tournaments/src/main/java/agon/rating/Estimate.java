package agon.rating;

import java.util.Arrays;
import org.apache.commons.math3.distribution.TDistribution;

/** A measured value, and half the width of its 95% interval. */
public record Estimate(double value, double error) {
    public static final double NORMAL_95 = 1.959964;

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

    /** How many standard errors make a 95% interval, when the error itself comes from this many samples. */
    static double student95(int samples) {
        return new TDistribution(null, samples - 1).inverseCumulativeProbability(0.975);
    }

    public double low() {
        return value - error;
    }

    public double high() {
        return value + error;
    }
}
