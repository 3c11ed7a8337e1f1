package agon.twenty48.champion;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import agon.agent.Agent;
import agon.agent.Budget;
import agon.agent.Catalog;
import agon.agent.Decision;
import agon.game.Game;
import agon.game.Moves;
import agon.game.State;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SelectiveAgentTest {
    private static final Catalog CATALOG = Catalog.bundled();
    private static final Game GAME = CATALOG.game("2048");
    private static final String CALM = "2,0,0,0/0,0,2,4/4,8,16,32/512,256,128,64";
    private static final String DANGEROUS = "2,64,1024,8192/2,32,256,4096/8,16,64,2048/4,4,2,8";

    @ParameterizedTest
    @ValueSource(strings = {CALM, DANGEROUS})
    void atDepthOneItAgreesWithExpectimax(String position) {
        Decision expected = decide("expectimax:eval=ntuple,depth=1", position, Budget.unlimited());
        Decision found = decide("selective:depth=1", position, Budget.unlimited());
        assertThat(found.move()).isEqualTo(expected.move());
        assertThat(found.value()).isCloseTo(expected.value(), withinPercentage(1e-4));
    }

    @Test
    void aDangerousMoveGetsFarMoreOfTheNodesThanACalmOne() {
        long calm = decide("champion:nodes=100000", CALM, Budget.unlimited()).nodes();
        assertThat(decide("champion:nodes=100000", DANGEROUS, Budget.unlimited())
                        .nodes())
                .isBetween(5 * calm, 100_000L);
    }

    /** Each reading of this stopwatch takes a microsecond. */
    @ParameterizedTest
    @ValueSource(longs = {0, 1, 30})
    void itSearchesUntilItsTimeIsUpAndNoLonger(long micros) {
        AtomicLong nanos = new AtomicLong();
        Decision decision = decide("champion", CALM, Budget.perMove(1000 * micros, () -> nanos.addAndGet(1000)));
        assertThat(Moves.legal(GAME, GAME.parse(CALM))).contains(decision.move());
        assertThat(nanos.get()).isBetween(1000 * micros, 1000 * (micros + 1));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "8192,4096,2048,1024/2,4,32,512/0,0,2,8/0,0,0,2",
                "16384,8192,4096,2048/8,32,512,1024/0,0,2,4/0,0,0,2",
                "65536,0,0,0/16384,32,2,0/8192,8,4,0/4096,2048,2,0"
            })
    void aSeedGivesTheSameLegalMovesWithinTheNodesWhateverWasPlayedBefore(String position) {
        Agent agent = CATALOG.agent("champion:nodes=500", GAME).create();
        List<Decision> first = play(agent, position);
        assertThat(play(agent, position)).isEqualTo(first).hasSize(100).allMatch(each -> each.nodes() <= 500);
    }

    @Test
    void theBundledTableHasMostOfTheMovesBefore32768() {
        Agent agent = CATALOG.agent("champion:nodes=500", GAME).create();
        assertThat(play(agent, "16384,8192,4096,2048/32,256,512,1024/0,0,2,4/0,0,0,2"))
                .filteredOn(decision -> decision.nodes() == 0)
                .hasSizeGreaterThan(60);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0",
                "0,8,16,32/512,256,128,64/1024,2048,4096,8192/131072,65536,32768,16384",
                "4,4,16,32/512,256,128,64/1024,2048,4096,8192/131072,65536,32768,16384",
                "32768,32768,32768,32768/8,16,8,16/16,8,16,8/8,16,8,16"
            })
    void itFindsALegalMoveOnExtremeBoards(String position) {
        Decision decision = decide("champion:nodes=5000", position, Budget.unlimited());
        assertThat(Moves.legal(GAME, GAME.parse(position))).contains(decision.move());
        assertThat(decision.value()).isFinite();
    }

    private static Decision decide(String spec, String position, Budget budget) {
        return CATALOG.agent(spec, GAME).create().decide(GAME.parse(position), budget);
    }

    private static List<Decision> play(Agent agent, String position) {
        agent.reset(1);
        SplittableRandom random = new SplittableRandom(1);
        State state = GAME.parse(position);
        List<Decision> decisions = new ArrayList<>();
        while (decisions.size() < 100 && state.seat() != State.OVER) {
            Decision decision = agent.decide(state, Budget.unlimited());
            assertThat(Moves.legal(GAME, state)).contains(decision.move());
            decisions.add(decision);
            state.play(decision.move());
            state.play(Moves.random(state, new int[GAME.traits().moveCodes()], random));
        }
        return decisions;
    }
}
