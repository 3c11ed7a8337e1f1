package agon.spec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpecTest {
    private static final Option<Integer> DEPTH =
            Option.integer("depth", "plies", 1, 9).orElse("3");
    private static final Option<Double> SLIP = Option.decimal("slip", "chance", 0, 0.5);
    private static final Option<Path> FILE = Option.path("file", "a file");

    private static Settings read(String text, Origin origin) {
        return Settings.read(Spec.parse(text), List.of(DEPTH, SLIP, FILE), origin);
    }

    @Test
    void commasInsideParenthesesBelongToTheValue() {
        assertThat(Spec.parse("id:eval=if(a>=1, min(a,b), 0), nodes=5").options())
                .isEqualTo(Map.of("eval", "if(a>=1, min(a,b), 0)", "nodes", "5"));
    }

    @Test
    void caseSpacesAndOrderDoNotChangeTheFullSpec() {
        assertThat(read(" Thing : SLIP = 0.10 ,", Origin.HERE).spec()).hasToString("thing:depth=3,slip=0.1");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "t:dept=2 | Did you mean 'depth'?",
                "t:depth=2,DEPTH=3 | 'depth' is given twice",
                "t:depth | should have the form key=value",
                "t:depth=10 | depth of t: '10' should be a whole number from 1 to 9",
                "t:depth=1.5 | should be a whole number",
                "t:slip=NaN | should be a number from 0 to 0.5",
                ":depth=1 | has no name"
            })
    void aMistakeIsNamed(String spec, String message) {
        assertThatThrownBy(() -> read(spec, Origin.HERE))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(message);
    }

    @Test
    void pathsKeepTheirCaseAndBecomeAbsolute() {
        assertThat(read("t:file=My.yaml", new Origin(Path.of("/class"))).get(FILE))
                .isEqualTo(Path.of("/class/My.yaml"));
    }

    @Test
    void theNetworkCannotNameAFile() {
        assertThatThrownBy(() -> read("t:file=a", Origin.NETWORK)).hasMessageContaining("over the network");
    }

    @Property(seed = "1")
    void aDurationSurvivesBeingWrittenAndRead(@ForAll @LongRange(max = 100_000_000_000_000L) long nanos) {
        assertThat(Durations.parse(Durations.format(Duration.ofNanos(nanos)))).hasNanos(nanos);
    }

    @Test
    void aDurationNeedsItsUnit() {
        assertThat(Durations.parse("1.5 S")).hasMillis(1500);
        assertThatThrownBy(() -> Durations.parse("20")).hasMessageContaining("with its unit");
    }
}
