package agon.tuning;

import static org.assertj.core.api.Assertions.assertThat;

import agon.optimizer.Optimizer;
import agon.optimizer.Point;
import agon.optimizer.Regression;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Each method against a made-up game, in which the point nearer to a target tends to win. */
class MethodTest {
    private static final Point TARGET = new Point(List.of(0.8, 0.3, 0.6));
    private static final Point START = new Point(List.of(0.1, 0.9, 0.1));
    private static final int ROUNDS = 4000;

    private final SplittableRandom luck = new SplittableRandom(1);

    @ParameterizedTest
    @EnumSource
    void findsTheTargetThroughTheNoise(Method method) {
        Optimizer optimizer = method.start(START, new SplittableRandom(2), Synthetic::new);
        for (int played = 0; played < ROUNDS; ) {
            Optimizer.Step step = optimizer.ask();
            List<Double> leads =
                    step.duels().stream().map(duel -> lead(duel, step.rounds())).toList();
            played += step.duels().size() * step.rounds();
            optimizer.tell(step, new Optimizer.Outcome(leads, List.of(), Math.min(1, played / (double) ROUNDS)));
        }
        assertThat(distance(optimizer.best())).isLessThan(distance(START) / 5);
    }

    private double lead(Optimizer.Duel duel, int rounds) {
        double chance = sigmoid(5 * (distance(duel.holder()) - distance(duel.challenger())));
        return luck.doubles(2L * rounds).filter(draw -> draw < chance).count() / (double) rounds - 1;
    }

    private static double distance(Point point) {
        return Math.sqrt(IntStream.range(0, point.size())
                .mapToDouble(i -> Math.pow(point.get(i) - TARGET.get(i), 2))
                .sum());
    }

    private static double sigmoid(double x) {
        return 1 / (1 + Math.exp(-x));
    }

    /** Positions of one fixed and three weighted features, whose results follow the target's weights. */
    private static final class Synthetic implements Regression.Examples {
        private final double[][] features = new double[200][];

        Synthetic() {
            SplittableRandom random = new SplittableRandom(3);
            for (int i = 0; i < features.length; i++) {
                features[i] = random.doubles(4, -10, 10).toArray();
            }
        }

        @Override
        public void add(List<Long> matches) {}

        @Override
        public double[] values(Point weights) {
            return IntStream.range(0, features.length)
                    .mapToDouble(i -> features[i][3]
                            + IntStream.range(0, 3)
                                    .mapToDouble(j -> weights.get(j) * features[i][j])
                                    .sum())
                    .toArray();
        }

        @Override
        public double[] results() {
            return Arrays.stream(values(TARGET))
                    .map(value -> sigmoid(0.2 * value))
                    .toArray();
        }

        @Override
        public double[] turns() {
            return new double[features.length];
        }
    }
}
