package agon.load;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A short run of {@link Coverage}. Its cells are too small to judge alone, so a row's are judged together. */
class CoverageTest {
    private static final int TOURNAMENTS_OF_FEW_ROUNDS = 40;
    private static final int TOURNAMENTS_OF_MANY_ROUNDS = 4;

    static List<Coverage.Row> rows() {
        return Coverage.ROWS;
    }

    @ParameterizedTest
    @MethodSource("rows")
    void intervalsHoldTheTruthAndAreNotMuchWiderThanTheyNeedBe(Coverage.Row row) {
        List<Coverage.Cell> few = measure(row, row.few(), TOURNAMENTS_OF_FEW_ROUNDS);
        List<Coverage.Cell> many =
                measure(row, row.many(), TOURNAMENTS_OF_MANY_ROUNDS * 16 / Math.min(16, row.entrants()));
        assertThat(few.stream().mapToDouble(Coverage.Cell::all).average().orElseThrow())
                .isGreaterThan(0.92);
        assertThat(few.stream().mapToDouble(Coverage.Cell::winner).average().orElseThrow())
                .isGreaterThan(0.85);
        assertThat(many.stream().mapToDouble(Coverage.Cell::all).average().orElseThrow())
                .isGreaterThan(0.9);
        assertThat(few.get(1).width()).isLessThan(1.5);
    }

    @Test
    void aSwissOfTwoClumpsOfEqualEntrantsIsNotOverconfident() {
        Coverage.Row swiss = new Coverage.Row("swiss", SimulatedGame.DUELS, 64, 7, 7);
        assertThat(swiss.measure(7, 20, random -> 400 * random.nextInt(2)).all())
                .isGreaterThan(0.9);
    }

    @Test
    void aLoneChampionInASwissOfEqualsIsNotShrunkIntoTheField() {
        Coverage.Row swiss = new Coverage.Row("swiss", SimulatedGame.DUELS, 64, 7, 7);
        AtomicInteger drawn = new AtomicInteger();
        Coverage.Cell cell = swiss.measure(7, 60, random -> drawn.getAndIncrement() % 64 == 20 ? 400 : 0);
        assertThat(cell.winner()).isGreaterThan(0.9);
    }

    private static List<Coverage.Cell> measure(Coverage.Row row, int rounds, int tournaments) {
        return Coverage.SPREADS.stream()
                .map(spread -> row.measure(rounds, tournaments, Coverage.normal(spread)))
                .toList();
    }
}
