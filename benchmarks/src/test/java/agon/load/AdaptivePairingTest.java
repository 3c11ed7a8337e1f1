package agon.load;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AdaptivePairingTest {
    @ParameterizedTest
    @CsvSource({"80, 600, 3, 8", "30, 200, 1, 20"})
    void itOrdersAFieldAsWellAsARoundRobinWithFewerMatches(int entrants, double spread, double saving, int fields) {
        AdaptivePairing trial = new AdaptivePairing(entrants, spread, fields);
        assertThat(trial.adaptive(2, List.of(saving))[0]).isLessThan(trial.roundRobin(2));
    }
}
