package agon.optimizer;

import java.util.Arrays;

/**
 * Finds the weights for which {@code sigmoid(scale * value + tempo * turn + bias)} best predicts the results, by
 * Gauss-Newton steps that stay inside the box. A value is taken to be linear in the weights near the start.
 */
final class LogisticFit {
    private static final int STEPS = 15;
    private static final int SWEEPS = 300;

    /** The model is a product of unknowns, so whole steps would overshoot. */
    private static final double DAMPING = 0.5;

    /** With no scale, the weights would have no effect to learn from. This is relative to a typical value. */
    private static final double LEAST_SCALE = 0.1;

    /** Makes a weight that has no effect stay where it is. */
    private static final double INERTIA = 1;

    private final Point start;
    private final double[] values;
    private final double[][] slopes;
    private final double[] turns;
    private final double[] results;
    private final int weights;

    /** How far each weight has moved, then the scale, the tempo and the bias. */
    private final double[] unknowns;

    private final double[] lows;
    private final double[] highs;

    /** @param slopes for each weight, of each example's value */
    LogisticFit(Point start, double[] values, double[][] slopes, double[] turns, double[] results) {
        this.start = start;
        this.values = values;
        this.slopes = slopes;
        this.turns = turns;
        this.results = results;
        weights = start.size();
        unknowns = new double[weights + 3];
        lows = new double[unknowns.length];
        highs = new double[unknowns.length];
        Arrays.setAll(lows, i -> i < weights ? -start.get(i) : Double.NEGATIVE_INFINITY);
        Arrays.setAll(highs, i -> i < weights ? 1 - start.get(i) : Double.POSITIVE_INFINITY);
        double typical = Arrays.stream(values).map(Math::abs).average().orElse(0);
        lows[weights] = LEAST_SCALE / (typical > 0 ? typical : 1);
        unknowns[weights] = lows[weights];
    }

    Point best() {
        for (int step = 0; step < STEPS; step++) {
            double[] gradient = new double[unknowns.length];
            double[][] curvature = new double[unknowns.length][unknowns.length];
            double[] effects = new double[unknowns.length];
            for (int example = 0; example < values.length; example++) {
                double chance = predict(example, effects);
                for (int i = 0; i < effects.length; i++) {
                    gradient[i] += (results[example] - chance) * effects[i];
                    for (int j = 0; j < effects.length; j++) {
                        curvature[i][j] += chance * (1 - chance) * effects[i] * effects[j];
                    }
                }
            }
            double[] change = boundedStep(gradient, curvature);
            Arrays.setAll(unknowns, i -> unknowns[i] + DAMPING * change[i]);
        }
        return Point.of(weights, i -> start.get(i) + unknowns[i]);
    }

    /** The chance of a win. {@code effects} gets the slope of its log-odds in each unknown. */
    private double predict(int example, double[] effects) {
        double scale = unknowns[weights];
        double value = values[example];
        for (int i = 0; i < weights; i++) {
            value += unknowns[i] * slopes[i][example];
            effects[i] = scale * slopes[i][example];
        }
        effects[weights] = value;
        effects[weights + 1] = turns[example];
        effects[weights + 2] = 1;
        double logOdds = scale * value + unknowns[weights + 1] * turns[example] + unknowns[weights + 2];
        return 1 / (1 + StrictMath.exp(-logOdds));
    }

    /** Solves for Newton's step one unknown at a time, which unlike inverting the matrix can keep to the bounds. */
    private double[] boundedStep(double[] gradient, double[][] curvature) {
        double[] change = new double[unknowns.length];
        for (int sweep = 0; sweep < SWEEPS; sweep++) {
            for (int i = 0; i < change.length; i++) {
                double pull = gradient[i];
                for (int j = 0; j < change.length; j++) {
                    pull -= j == i ? 0 : curvature[i][j] * change[j];
                }
                double free = pull / (curvature[i][i] + INERTIA);
                change[i] = Math.max(lows[i] - unknowns[i], Math.min(free, highs[i] - unknowns[i]));
            }
        }
        return change;
    }
}
