package agon.clock;

import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class ClockTest {
    private static final long MS = 1_000_000;

    @Test
    void overrunsDrawOnTheGraceAndPunctualMovesSlowlyRefillIt() {
        Clock clock = Clock.start(TimeControl.perMove(ofMillis(20)));
        assertThat(clock.limitNanos()).isEqualTo(120 * MS);
        clock = clock.after(80 * MS);
        assertThat(clock.limitNanos()).isEqualTo(60 * MS);
        clock = clock.after(20 * MS);
        assertThat(clock.limitNanos()).isEqualTo(61 * MS);
        for (int move = 0; move < 500; move++) {
            clock = clock.after(0);
        }
        assertThat(clock.limitNanos()).isEqualTo(120 * MS);
    }

    @Test
    void lagIsFreeOnEveryMove() {
        Clock start = Clock.start(TimeControl.perMove(ofMillis(20)).withLag(ofMillis(250)));
        assertThat(start.after(270 * MS).limitNanos())
                .isEqualTo(start.limitNanos())
                .isEqualTo(370 * MS);
    }

    @Test
    void aClockKeepsUnusedTimeAndGainsItsIncrement() {
        Clock clock =
                Clock.start(TimeControl.clock(ofMillis(1000), ofMillis(10))).after(300 * MS);
        assertThat(clock.leftNanos()).isEqualTo(710 * MS);
        clock = clock.after(750 * MS);
        assertThat(clock.leftNanos()).isEqualTo(10 * MS);
        assertThat(clock.reserveNanos()).isEqualTo(60 * MS);
    }

    @Property(seed = "1")
    void noWayOfSpendingTimeGainsMoreThanTheGraceAndItsRefills(
            @ForAll List<@IntRange(max = 100) Integer> percentsOfLimit) {
        Clock clock = Clock.start(TimeControl.clock(ofMillis(500), ofMillis(5)));
        long spent = 0;
        for (int percent : percentsOfLimit) {
            long nanos = clock.limitNanos() * percent / 100;
            spent += nanos;
            clock = clock.after(nanos);
            assertThat(clock.reserveNanos()).isBetween(0L, 100 * MS);
        }
        assertThat(spent).isLessThanOrEqualTo((500 + 100 + 6L * clock.moves()) * MS);
    }
}
