package agon.negamax;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import agon.agent.Agent;
import agon.agent.Budget;
import agon.agent.Catalog;
import agon.agent.Decision;
import agon.agent.Values;
import agon.game.Game;
import agon.game.Moves;
import agon.game.State;
import agon.spec.BadInput;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class IdTest {
    private static final Catalog CATALOG = Catalog.bundled();

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "isolation:size=5x5                | improved                 | 4",
                "isolation:size=4x4                | own_row - 1.5*opp_moves  | 6",
                "isolation:size=6x6,piece=knight   | center                   | 7",
                "isolation:size=11x6,piece=knight  | aggressive               | 4",
                "tictactoe                         | lines                    | 7",
                "tictactoe:size=4x3                | own_potential            | 5",
                "2048:spawn=adversary              | score                    | 4"
            })
    void toAGivenDepthItReturnsMinimaxsValueThroughoutAMatch(String spec, String eval, int depth) {
        Game game = CATALOG.game(spec);
        String options = ":eval=" + eval + ",depth=" + depth;
        Agent id = CATALOG.agent("id" + options, game).create();
        Agent minimax = CATALOG.agent("minimax" + options, game).create();
        for (State state : positions(game, 2, 40)) {
            Decision found = id.decide(state, Budget.unlimited());

            assertThat(found.value())
                    .isEqualTo(minimax.decide(state, Budget.unlimited()).value());
            assertThat(found.depth()).isEqualTo(depth);
            assertPlayable(game, state, found);
        }
    }

    @ParameterizedTest
    @EnumSource
    void withoutAnyOneTechniqueItStillFindsWhoWins(Technique off) {
        Game game = CATALOG.game("isolation:size=4x4");
        Agent id = CATALOG.agent("id:nodes=1e7,off=" + off, game).create();
        Agent exact = CATALOG.agent("alphabeta:depth=16", game).create();
        for (State state : positions(game, 4, 25)) {
            Decision found = id.decide(state, Budget.unlimited());
            double value = exact.decide(state, Budget.unlimited()).value();

            assertThat(Values.isDecided(found.value())).isTrue();
            assertThat(found.value() > 0).isEqualTo(value > 0);
            assertPlayable(game, state, found);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"isolation:size=5x4", "isolation:size=5x5,piece=knight"})
    void inALostPositionItResistsAsLongAsPossible(String spec) {
        Game game = CATALOG.game(spec);
        Agent id = CATALOG.agent("id:nodes=1e7", game).create();
        Agent exact = CATALOG.agent("id:depth=25", game).create();
        List<State> lost = positions(game, 6, 60).stream()
                .filter(state -> exact.decide(state, Budget.unlimited()).value() < 0)
                .toList();

        assertThat(lost)
                .isNotEmpty()
                .allSatisfy(state -> assertThat(
                                id.decide(state, Budget.unlimited()).value())
                        .isEqualTo(exact.decide(state, Budget.unlimited()).value()));
    }

    @Test
    void aPartitionedBoardIsPlayedExactlyWithoutSearchingItOut() {
        Game game = CATALOG.game("isolation");
        State apart = game.parse("0..#.../...#.../...#.../...#.../...#.../...#.../..##..1:1");

        Decision found = CATALOG.agent("id:nodes=5000", game).create().decide(apart, Budget.unlimited());

        assertThat(Values.describe(found.value())).isEqualTo("win in 39");
    }

    /** Any change to what the search visits shows here. One that is meant must prove its worth by SPRT. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            isolation              | d4 c2       | id:depth=7               | 151254 | 7  | d2 b3 g5 b7 d5 a6 d6
            isolation              | d4 c2       | id:nodes=50000           | 50000  | 6  | d3 c7 b3 e5 c3 d5 c6
            isolation:piece=knight | d4 c2       | id:eval=room,nodes=50000 | 50000  | 12 | b5 b4 c3 d3 b1 f2 d2 e4
            tictactoe:size=5x5,k=4 | c3          | id:nodes=50000           | 50000  | 7  | c2 b4 d2 e2 a2 b2 b3
            tictactoe:size=9x9,k=5 | e5 b2       | id:eval=shapes,nodes=9e3 | 9000   | 8  | f4 f5 e4 e6 g4 d4 e3 g3
            isolation:size=5x5     | a1 b2 a4 c2 | id:nodes=1e7             | 763726 | 20 | d4 c4 d2 c3 e3 b3 e4 b5
            """)
    void itKeepsItsNodeCountSignature(String spec, String moves, String agent, long nodes, int depth, String line) {
        Game game = CATALOG.game(spec);
        State state = Moves.reach(game, null, List.of(moves.split(" ", -1)));
        Decision found = CATALOG.agent(agent, game).create().decide(state, Budget.unlimited());
        assertThat(found.nodes()).isEqualTo(nodes);
        assertThat(found.depth()).isEqualTo(depth);
        assertThat(found.line().stream().map(game::name)).startsWith(line.split(" ", -1));
    }

    @ParameterizedTest
    @CsvSource({"'isolation:size=6x6', 8", "'isolation:piece=knight', 13", "connect4, 9", "'tictactoe:size=4x4,k=4', 7"
    })
    void threadsThatShareASearchFindTheValueThatOneThreadDoes(String spec, int depth) {
        Game game = CATALOG.game(spec);
        Agent alone = CATALOG.agent("id:depth=" + depth, game).create();
        Agent shared = CATALOG.agent("id:threads=3,depth=" + depth, game).create();
        SplittableRandom random = new SplittableRandom(1);
        State state = game.start();
        for (int ply = 0; ply < 6; ply++) {
            state.play(Moves.random(state, new int[game.traits().moveCodes()], random));
            if (ply > 0 && state.seat() != State.OVER) {
                assertThat(shared.decide(state, Budget.unlimited()).value())
                        .isEqualTo(alone.decide(state, Budget.unlimited()).value());
            }
        }
    }

    @Test
    void itStopsByItselfOnceADrawIsProven() {
        Game game = CATALOG.game("tictactoe");

        Decision found = CATALOG.agent("id", game).create().decide(game.start(), Budget.unlimited());

        assertThat(found.value()).isZero();
        assertThat(found.depth()).isLessThan(20);
    }

    @Test
    void earlierMatchesLeaveNoTraceAfterAReset() {
        Game game = CATALOG.game("isolation");
        Agent id = CATALOG.agent("id:nodes=3000", game).create();
        List<List<Decision>> rounds = new ArrayList<>();
        for (int round = 0; round < 3; round++) {
            id.reset(1);
            rounds.add(positions(game, 0, 30).stream()
                    .map(state -> id.decide(state, Budget.unlimited()))
                    .toList());
        }
        assertThat(rounds).containsOnly(rounds.get(0));
    }

    @Test
    void evenOneNodeOrNoTimeGivesALegalMove() {
        Game game = CATALOG.game("isolation");
        Budget spent = Budget.perMove(1, () -> 2);

        assertPlayable(game, game.start(), CATALOG.agent("id", game).create().decide(game.start(), spent));
        Decision brief = CATALOG.agent("id:nodes=1", game).create().decide(game.start(), Budget.unlimited());
        assertPlayable(game, game.start(), brief);
        assertThat(brief.nodes()).isEqualTo(1);
    }

    @Test
    void aMisspeltTechniqueIsAnsweredWithTheNearest() {
        assertThatThrownBy(() -> CATALOG.agent("id:off=pvs+killer", CATALOG.game("isolation")))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("Did you mean 'killers'");
    }

    private static void assertPlayable(Game game, State state, Decision decision) {
        assertThat(decision.line()).startsWith(decision.move());
        State along = state.copy();
        for (int move : decision.line()) {
            assertThat(Moves.legal(game, along)).contains(move);
            along.play(move);
        }
    }

    /** The positions of random matches, from a given ply on. */
    private static List<State> positions(Game game, int fromPly, int count) {
        SplittableRandom random = new SplittableRandom(7);
        int[] scratch = new int[game.traits().moveCodes()];
        List<State> positions = new ArrayList<>();
        while (positions.size() < count) {
            State state = game.start();
            for (int ply = 0; state.seat() != State.OVER && positions.size() < count; ply++) {
                if (ply >= fromPly) {
                    positions.add(state.copy());
                }
                state.play(Moves.random(state, scratch, random));
            }
        }
        return positions;
    }
}
