package agon.agent;

import static org.assertj.core.api.Assertions.assertThat;

import agon.game.Eliminating;
import agon.game.Game;
import agon.game.Games;
import agon.game.State;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ValuesTest {
    @Property(seed = "1")
    void heuristicsKeepTheirOrderAndDecideNothing(@ForAll double one, @ForAll double other) {
        assertThat(Values.bounded(Math.min(one, other))).isLessThanOrEqualTo(Values.bounded(Math.max(one, other)));
        assertThat(Values.isDecided(Values.bounded(one / 0))).isFalse();
    }

    @Test
    void aBetterPlaceCountsBeforeALaterLoss() {
        Game game = Games.bundled().get("isolation:players=3");
        State state = game.start();
        ((Eliminating) state).eliminate(0);
        ((Eliminating) state).eliminate(1);
        Values values = new Values(game);
        List<Double> rising = List.of(
                values.end(state, 0, 2),
                values.end(state, 0, 200),
                values.end(state, 1, 2),
                Values.bounded(Double.NEGATIVE_INFINITY),
                Values.bounded(Double.POSITIVE_INFINITY),
                values.end(state, 2, 200),
                values.end(state, 2, 2));
        assertThat(rising).isSorted().doesNotHaveDuplicates();
        assertThat(Values.describe(values.end(state, 1, 2))).isEqualTo("loss in 2");
    }
}
