package agon.tuning;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import agon.optimizer.Point;
import agon.spec.BadInput;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TemplateTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            id:eval=a - {1:-4..4}*b | id:eval=a + 2.5*b
            id:eval=a+{ 1 : -4 .. 4 }*b | id:eval=a-2.5*b
            id:eval={1:-4..4}*b | id:eval=-2.5*b
            id:eval=a - {1:-4..4}^2 | id:eval=a - (-2.5)^2
            exec:bot -{1:-4..4} '{"a": 1}' | exec:bot --2.5 '{"a": 1}'
            """)
    void aNegativeWeightReadsWellAndKeepsItsMeaning(String template, String spec) {
        assertThat(new Template(template).tidy(List.of(-2.5))).hasToString(spec);
    }

    @Test
    void theStartIsKeptExactly() {
        Template template = new Template("exec:bot {0.123456:0..1000} {-1e-7:-1..0}");
        assertThat(template.fill(template.start())).hasToString("exec:bot 0.123456 -0.0000001");
    }

    @Property(seed = "1")
    void valuesStayInRangeOnTheirStepsAndShort(@ForAll @DoubleRange(min = 0, max = 1) double place) {
        Template template = new Template("exec:bot {3:1..6:1} {0.3:0.1..0.9}");
        assertThat(template.fill(Point.of(2, i -> place)).argument()).matches("bot [1-6] 0\\.[1-9]\\d{0,2}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            id:eval=own_moves | has no free weight
            id:eval={1} | a start and a range
            id:eval={1:4..0} | from low to high
            id:eval={5:0..4} | outside the range
            id:eval={1:0..x} | should be a number
            id:eval={1:0..4:0} | should be a number
            """)
    void aMistakeIsNamed(String template, String message) {
        assertThatThrownBy(() -> new Template(template))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(message);
    }
}
