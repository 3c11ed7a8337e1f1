package agon.isolation.odds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import agon.agent.Budget;
import agon.agent.Catalog;
import agon.game.Game;
import agon.game.Moves;
import agon.game.State;
import agon.isolation.Isolation;
import agon.isolation.SquareCounter;
import agon.spec.BadInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OddsTest {
    private static final Catalog CATALOG = Catalog.bundled();

    /** Random play from the empty board has the largest counts, so this also shows that no lane overflows. */
    @Property(tries = 30, seed = "3")
    void packedSumsAgreeWithPlainArithmetic(@ForAll @IntRange(min = 4, max = 8) int side, @ForAll long seed)
            throws IOException {
        List<String> units = Files.readAllLines(Path.of("src/main/java/agon/isolation/odds/queens.txt"));
        OddsNetwork network = new OddsNetwork(units);
        Game game = CATALOG.game("isolation:size=" + side + "x" + side);
        SquareCounter counter = new SquareCounter((Isolation) game);
        SplittableRandom random = new SplittableRandom(seed);
        for (State state = game.start();
                state.seat() != State.OVER;
                state.play(Moves.random(state, new int[64], random))) {
            int[] counts = counter.take(state);
            assertThat(network.logOdds(counts)).isCloseTo(logOdds(units, counts), within(0.15));
        }
    }

    @Test
    void theSideWithMoreSpaceIsFavouredWhoeverMoves() {
        Game game = CATALOG.game("isolation:size=7x3");
        assertThat(greedyValue(game, "0...#.1/....#../....#..:0")).isGreaterThan(2);
        assertThat(greedyValue(game, "0...#.1/....#../....#..:1")).isLessThan(-2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"piece=knight", "size=9x9", "players=3", "slip=0.1"})
    void otherVariantsDoNotOfferIt(String variant) {
        Game game = CATALOG.game("isolation:" + variant);
        assertThatThrownBy(() -> CATALOG.agent("greedy:eval=odds", game)).isInstanceOf(BadInput.class);
    }

    private static double greedyValue(Game game, String position) {
        return CATALOG.agent("greedy:eval=odds", game)
                .create()
                .decide(game.parse(position), Budget.unlimited())
                .value();
    }

    private static double logOdds(List<String> units, int[] counts) {
        double total = 0;
        for (int unit = 0; unit < units.size(); unit++) {
            String[] weights = units.get(unit).strip().split(" +", -1);
            double sum = Double.parseDouble(weights[counts.length]);
            for (int i = 0; i < counts.length; i++) {
                sum += Double.parseDouble(weights[i]) * counts[i];
            }
            total += (unit < units.size() / 2 ? 1 : -1) * Math.max(0, sum);
        }
        return total;
    }
}
