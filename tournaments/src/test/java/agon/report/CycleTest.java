package agon.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.function.DoubleBinaryOperator;
import org.junit.jupiter.api.Test;

class CycleTest {
    private static int alarms(int players, int meetings, DoubleBinaryOperator chance) {
        Random random = new Random(1);
        int alarms = 0;
        for (int run = 0; run < 200; run++) {
            double[][] points = new double[players][players];
            int[][] played = new int[players][players];
            for (int one = 0; one < players; one++) {
                for (int other = 0; other < one; other++) {
                    double expected = chance.applyAsDouble(one, other);
                    points[one][other] = (double) random.doubles(meetings)
                            .filter(toss -> toss < expected)
                            .count();
                    points[other][one] = meetings - points[one][other];
                    played[one][other] = meetings;
                    played[other][one] = meetings;
                }
            }
            alarms += Cycle.find(points, played, 1).isPresent() ? 1 : 0;
        }
        return alarms;
    }

    @Test
    void equalPlayersSeldomSeemToFormACycle() {
        assertThat(alarms(3, 40, (one, other) -> 0.5)).isZero();
        assertThat(alarms(60, 20, (one, other) -> 0.5)).isLessThanOrEqualTo(6);
    }

    @Test
    void rockPaperScissorsIsFoundUnlessItsMatchesAreRepeats() {
        assertThat(alarms(3, 40, (one, other) -> one - other == 1 ? 0.8 : 0.2)).isGreaterThan(150);
        double[][] points = {{0, 40, 0}, {0, 0, 40}, {40, 0, 0}};
        int[][] played = {{0, 40, 40}, {40, 0, 40}, {40, 40, 0}};
        assertThat(Cycle.find(points, played, 1)).contains(new Cycle(0, 1, 2));
        assertThat(Cycle.find(points, played, 0.05)).isEmpty();
    }
}
