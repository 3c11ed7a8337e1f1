package agon.champion;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import agon.agent.Agent;
import agon.agent.Budget;
import agon.agent.Catalog;
import agon.agent.Decision;
import agon.agent.Resignation;
import agon.agent.Values;
import agon.game.AbstractGame;
import agon.game.Evaluator;
import agon.game.Game;
import agon.game.Hashes;
import agon.game.Moves;
import agon.game.RulesOnly;
import agon.game.Scoring;
import agon.game.State;
import agon.game.Traits;
import agon.spec.Spec;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The champion of games that nobody has measured. */
class GeneralistTest {
    private static final Catalog CATALOG = Catalog.bundled();

    @ParameterizedTest
    @CsvSource({
        "connect4, 6, 1",
        "'isolation:size=5x5,slip=0.1', 10, 0.8",
        "'isolation:size=5x5,players=4', 12, 0.35",
        "2048, 1, 10000"
    })
    void itFarOutplaysRandomMovesInEveryKindOfGame(String spec, int matches, double leastMean) {
        assertThat(new RulesOnly(CATALOG.game(spec)).meanAgainstRandom("champion:nodes=3000", matches))
                .isGreaterThanOrEqualTo(leastMean);
    }

    /** A thousand nodes are about 15 playouts, for 73 moves. */
    @ParameterizedTest
    @CsvSource({"a1 i9 b1 h9 c1 g9 d1 f9, e1", "a1 i9 b1 h9 c3 g9 d5 f9, e9"})
    void withFewerPlayoutsThanMovesItStillTakesAWinAndStopsOne(String moves, String only) {
        Game game = new RulesOnly(CATALOG.game("tictactoe:size=9x9,k=5"));
        State state = Moves.reach(game, null, List.of(moves.split(" ", -1)));
        Agent agent = CATALOG.agent("champion:nodes=1000", game).create();
        for (int seed = 0; seed < 20; seed++) {
            agent.reset(seed);
            Decision decision = agent.decide(state, Budget.unlimited());
            assertThat(game.name(decision.move())).isEqualTo(only);
            assertThat(decision.nodes()).isLessThanOrEqualTo(1000);
        }
    }

    @Test
    void itSolvesALongGameOfFewPositions() {
        Game game = new Heap(false);
        Decision decision =
                CATALOG.agent("champion:nodes=20000", game).create().decide(game.start(), Budget.unlimited());
        assertThat(game.name(decision.move())).isEqualTo("2");
        assertThat(decision.value()).isEqualTo(Values.win(101));
    }

    @Test
    void itFindsTheWinInAGameThatCanGoOnForEver() {
        Game game = new Heap(true);
        Agent agent = CATALOG.agent("champion:nodes=100000", game).create();
        assertThat(game.name(agent.decide(game.parse("3"), Budget.unlimited()).move()))
                .isEqualTo("3");
        assertThat(game.name(agent.decide(game.parse("4"), Budget.unlimited()).move()))
                .isEqualTo("0");
    }

    @Test
    void itSolvesAPuzzleThatIsTooLargeForAStar() {
        Game game = new RulesOnly(CATALOG.game("sudoku"));
        State state = game.parse("123456789" + ".".repeat(72));
        assertThatThrownBy(
                        () -> CATALOG.agent("astar:nodes=4000", game).create().decide(state, Budget.unlimited()))
                .isInstanceOf(Resignation.class);
        Agent champion = CATALOG.agent("champion:nodes=4000", game).create();
        while (state.seat() != State.OVER) {
            state.play(champion.decide(state, Budget.unlimited()).move());
        }
        assertThat(state.score(0)).isEqualTo(1);
    }

    /** Nim with 202 stones. A seat takes one to three, or none if passing is allowed, and the last stone wins. */
    private static final class Heap extends AbstractGame {
        private final int fewest;

        Heap(boolean mayPass) {
            super(Spec.parse("heap"), 2, new Traits(Scoring.SHARES, false, 4, 50, 0, "0"), List.of("0", "1", "2", "3"));
            fewest = mayPass ? 0 : 1;
        }

        @Override
        public State start() {
            return parse("202");
        }

        @Override
        public State parse(String stones) {
            return new Stones(fewest, new ArrayDeque<>(List.of(Integer.valueOf(stones))));
        }

        @Override
        public Map<String, Object> view(State state) {
            return Map.of("board", List.of());
        }

        @Override
        public Map<String, Supplier<Evaluator>> features() {
            return Map.of();
        }
    }

    private record Stones(int fewest, Deque<Integer> left) implements State {
        @Override
        public int seat() {
            return left.getLast() == 0 ? OVER : 1 - left.size() % 2;
        }

        @Override
        public int moves(int[] out, int from) {
            for (int taken = fewest; seat() != OVER && taken <= Math.min(3, left.getLast()); taken++) {
                out[from++] = taken;
            }
            return from;
        }

        @Override
        public void play(int taken) {
            left.addLast(left.getLast() - taken);
        }

        @Override
        public void undo() {
            left.removeLast();
        }

        @Override
        public long key() {
            return Hashes.combine(left.getLast(), seat());
        }

        @Override
        public double score(int seat) {
            return seat() == OVER && seat == left.size() % 2 ? 1 : 0;
        }

        @Override
        public State copy() {
            return new Stones(fewest, new ArrayDeque<>(left));
        }
    }
}
