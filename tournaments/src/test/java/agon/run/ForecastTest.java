package agon.run;

import static org.assertj.core.api.Assertions.assertThat;

import agon.agent.Catalog;
import agon.definition.Definer;
import agon.definition.Draft;
import agon.definition.Key;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class ForecastTest {
    private static Forecast of(Draft draft) {
        return new Forecast(
                new Definer(Catalog.bundled())
                        .define(draft.add("random").add("random").set(Key.ROUNDS, "5000")),
                0,
                10_000);
    }

    @Test
    void itSpeaksOnceAndNotWhileThePaceIsStillChanging() {
        Forecast forecast = of(new Draft());
        assertThat(forecast.observe(Duration.ofSeconds(2), 20)).isEmpty();
        assertThat(forecast.observe(Duration.ofSeconds(4), 200)).isEmpty();
        assertThat(forecast.observe(Duration.ofSeconds(6), 400)).contains(Duration.ofSeconds(96));
        assertThat(forecast.observe(Duration.ofSeconds(8), 600)).isEmpty();
    }

    @Test
    void nobodyCanTellWhenAnSprtWillEnd() {
        Forecast forecast = of(new Draft().set(Key.SPRT, "0,10"));
        for (int seconds = 2; seconds < 10; seconds += 2) {
            assertThat(forecast.observe(Duration.ofSeconds(seconds), 100L * seconds))
                    .isEmpty();
        }
    }
}
