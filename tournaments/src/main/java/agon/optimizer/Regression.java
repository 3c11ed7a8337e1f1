package agon.optimizer;

import agon.match.Step;
import agon.solve.Outcome;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/**
 * Fits the weights so that a position's value predicts who went on to win (logistic regression, or Texel tuning). Its
 * duels only supply the positions, so each match teaches it far more than one result would.
 */
public final class Regression implements Optimizer {
    private static final int DUELS = 8;
    private static final int ROUNDS = 8;

    /** The players differ a little, because two equal ones would play the same match twice. */
    private static final double VARIETY = 0.05;

    /** Half the span over which a value's slope is measured. It is exact for weights that only multiply. */
    private static final double SPAN = 0.1;

    /** Positions whose results are known, each as one seat saw it. The arrays run in step. */
    public interface Examples {
        void add(List<Long> matches);

        double[] values(Point weights);

        /** 1 where the seat won, 0 where it lost, and a half for a draw. */
        double[] results();

        /** 1 where the seat is to move, else -1. */
        double[] turns();
    }

    private final Examples examples;
    private final RandomGenerator random;
    private Point current;

    public Regression(Point start, Examples examples, RandomGenerator random) {
        this.examples = examples;
        this.random = random;
        current = start;
        fit();
    }

    @Override
    public Step ask() {
        return new Step(
                Stream.generate(() -> new Duel(current.near(VARIETY, random), current))
                        .limit(DUELS)
                        .toList(),
                ROUNDS);
    }

    @Override
    public void tell(Step step, Outcome outcome) {
        examples.add(outcome.matches());
        fit();
    }

    @Override
    public Point best() {
        return current;
    }

    private void fit() {
        double[][] slopes = new double[current.size()][];
        for (int weight = 0; weight < slopes.length; weight++) {
            slopes[weight] = slopes(weight);
        }
        current =
                new LogisticFit(current, examples.values(current), slopes, examples.turns(), examples.results()).best();
    }

    private double[] slopes(int weight) {
        Point above = Point.of(current.size(), i -> current.get(i) + (i == weight ? SPAN : 0));
        Point below = Point.of(current.size(), i -> current.get(i) - (i == weight ? SPAN : 0));
        double[] slopes = examples.values(above);
        double[] lower = examples.values(below);
        for (int i = 0; i < slopes.length; i++) {
            slopes[i] = (slopes[i] - lower[i]) / (above.get(weight) - below.get(weight));
        }
        return slopes;
    }
}
