package agon.load;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AdaptivePairingTest {
    @ParameterizedTest
    @CsvSource({"80, 600, 2, 3, 12", "30, 200, 2, 1, 20", "6, 60, 10, 1, 400"})
    void itOrdersAFieldAsWellAsARoundRobinWithFewerMatches(
            int entrants, double spread, int rounds, double saving, int fields) {
        AdaptivePairing trial = new AdaptivePairing(entrants, spread, fields);
        assertThat(trial.adaptive(rounds, List.of(saving))[0]).isLessThan(trial.roundRobin(rounds));
    }
}
