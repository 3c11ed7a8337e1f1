package agon.sprt;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import agon.json.Json;
import agon.spec.BadInput;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.List;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SprtTest {
    @Test
    void theRatioAgreesWithFishtest() throws IOException {
        JsonNode cases = Json.MAPPER
                .readTree(getClass().getResource("/reference/sprt.json").openStream())
                .get("cases");
        assertThat(cases).isNotEmpty();
        for (JsonNode example : cases) {
            int[] pairs = Json.MAPPER.convertValue(example.get("pentanomial"), int[].class);
            Hypotheses hypotheses = new Hypotheses(
                    example.get("elo0").asDouble(), example.get("elo1").asDouble());
            assertThat(hypotheses.llr(pairs))
                    .as(example.get("name").asText())
                    .isCloseTo(example.get("llr_fishtest").asDouble(), within(1e-4));
        }
    }

    @ParameterizedTest
    @CsvSource({"0, H1", "50, H0"})
    void theWrongVerdictComesAboutOnceInTwenty(double elo, String wrong) {
        SplittableRandom random = new SplittableRandom(3);
        double expected = 1 / (1 + Math.pow(10, -elo / 400));
        int errors = 0;
        int trials = 1000;
        for (int trial = 0; trial < trials; trial++) {
            Sprt test = new Sprt(new Hypotheses(0, 50));
            while (!test.isOver()) {
                test.add((random.nextDouble() < expected ? 1 : 0) + (random.nextDouble() < expected ? 1 : 0));
            }
            errors += test.summary().verdict().equals(wrong) ? 1 : 0;
        }
        assertThat(errors / (double) trials).isBetween(0.025, 0.065);
    }

    @Property(seed = "1")
    void theRatioIsFiniteForAnyCounts(
            @ForAll @Size(5) List<@IntRange(max = 10_000_000) Integer> pairs,
            @ForAll @IntRange(min = -1000, max = 999) int elo0) {
        int[] counts = pairs.stream().mapToInt(count -> count).toArray();
        assertThat(new Hypotheses(elo0, elo0 + 1).llr(counts)).isFinite();
    }

    @Test
    void aLongPathIsThinnedButEndsAtTheLastRound() {
        Sprt test = new Sprt(new Hypotheses(-1, 1));
        for (int round = 0; round < 1001; round++) {
            test.add(2 * (round % 2));
        }
        assertThat(test.summary().path())
                .hasSizeBetween(200, 400)
                .last()
                .isEqualTo(new Sprt.Point(1001, test.summary().llr()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"10,0", "5,5", "10", "0,10,20", "a,b", "0,1e9"})
    void boundsThatMakeNoSenseAreRefused(String text) {
        assertThatThrownBy(() -> Hypotheses.parse(text)).isInstanceOf(BadInput.class);
    }
}
