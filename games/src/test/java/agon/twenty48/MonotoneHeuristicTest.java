package agon.twenty48;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import agon.agent.Budget;
import agon.agent.Catalog;
import agon.game.Game;
import agon.spec.BadInput;
import org.junit.jupiter.api.Test;

class MonotoneHeuristicTest {
    private static final Catalog CATALOG = Catalog.bundled();
    private static final Game GAME = CATALOG.game("2048");

    /** So full that some lines of the search end the match. */
    private static final String CROWDED = "2,4,8,16/32,64,128,256/4,8,16,32/0,2,64,8";

    @Test
    void theFittedWeightsGivenAsAnOptionPlayAsTheBundledOnes() {
        assertThat(value(",lines=" + LineWeights.FITTED)).isEqualTo(value(""));
        assertThat(value(",lines=0+1+1+0+1")).isNotEqualTo(value(""));
    }

    @Test
    void theLargestWeightsDoNotOverflow() {
        for (int line : LineWeights.parse("100000+1000+3.8+1000+3.8").table()) {
            assertThat(line).isBetween(1, Integer.MAX_VALUE / (2 * Boards.SIDE));
        }
    }

    @Test
    void tooFewWeightsAreRefused() {
        assertThatThrownBy(() -> value(",lines=1+2"))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("five numbers");
    }

    private static double value(String options) {
        return CATALOG.agent("expectimax:depth=3,cutoff=0" + options, GAME)
                .create()
                .decide(GAME.parse(CROWDED), Budget.unlimited())
                .value();
    }
}
