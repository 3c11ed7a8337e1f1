package agon.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A quick, seeded stand-in for fuzzing. */
class ParserTest {
    @ParameterizedTest
    @EnumSource
    void examplesAreAcceptedAndDamagedOnesAreAcceptedOrRefusedCleanly(Parser parser) {
        Random random = new Random(1);
        for (byte[] example : parser.examples) {
            assertThat(parser.read(example)).isTrue();
            for (int i = 0; i < (parser == Parser.WEIGHTS ? 3 : 100); i++) {
                byte[] damaged = Arrays.copyOf(example, 1 + random.nextInt(example.length));
                damaged[random.nextInt(damaged.length)] = example[random.nextInt(example.length)];
                parser.read(damaged);
            }
        }
    }
}
