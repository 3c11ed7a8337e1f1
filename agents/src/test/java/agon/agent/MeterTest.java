package agon.agent;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MeterTest {
    private static final long MILLISECOND = 1_000_000;

    private final Meter meter = new Meter();
    private long now;
    private int readings;

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 1000, 123_457})
    void allowsExactlyTheNodesGiven(long limit) {
        meter.start(Budget.unlimited(), limit);
        run(0);
        assertThat(meter.nodes()).isEqualTo(limit);
        assertThat(meter.stopped()).isTrue();
        assertThat(meter.visit()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(longs = {5, 50, 1000, 20_000})
    void stopsWithinAMillisecondOnFewReadingsWhateverANodeCosts(long nanosPerNode) {
        meter.start(Budget.perMove(MILLISECOND, this::read), Long.MAX_VALUE);
        run(nanosPerNode);
        assertThat(now).isBetween(MILLISECOND * 95 / 100, MILLISECOND);
        assertThat(readings).isLessThan(60);
    }

    @Test
    void noticesCancellationWithNoLimitSet() {
        meter.start(Budget.unlimited(() -> now > 50 * MILLISECOND ? Long.MAX_VALUE : now), Long.MAX_VALUE);
        run(10_000);
        assertThat(now).isLessThan(52 * MILLISECOND);
    }

    private void run(long nanosPerNode) {
        while (meter.visit()) {
            now += nanosPerNode;
        }
    }

    private long read() {
        readings++;
        return now;
    }
}
