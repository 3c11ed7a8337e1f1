package agon.textbook;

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
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicLong;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TextbookTest {
    private static final Catalog CATALOG = Catalog.bundled();

    private static final List<Game> TWO_SEATS = games(
            "isolation:size=4x4",
            "isolation:size=5x5,piece=knight",
            "isolation:size=4x4,slip=0.2",
            "tictactoe",
            "2048:spawn=adversary");
    private static final List<Game> MORE_SEATS = games(
            "isolation:size=4x4,players=3",
            "isolation:size=5x4,players=4,piece=knight",
            "isolation:size=4x3,players=3,slip=0.1");

    @ParameterizedTest
    @CsvSource({"minimax:depth=9, 549945", "alphabeta:depth=9, 18296"})
    void visitsTheNodesThatTheTextbookCounts(String spec, long nodes) {
        Game game = CATALOG.game("tictactoe");
        Decision decision = decide(spec, game, game.start());
        assertThat(decision.nodes()).isEqualTo(nodes);
        assertThat(decision.value()).isZero();
    }

    @Property(tries = 150, seed = "1")
    void alphaBetaFindsMinimaxsMoveValueAndLine(@ForAll long seed, @ForAll @IntRange(min = 1, max = 4) int depth) {
        Game game = pick(TWO_SEATS, seed);
        String options = ":depth=" + depth + (game.features().containsKey("empty") ? ",eval=smoothness" : "");
        assertSameResult("minimax" + options, "alphabeta" + options, game, position(game, seed));
    }

    @Property(tries = 200, seed = "2")
    void pruningChangesNothingForMoreSeats(@ForAll long seed, @ForAll @IntRange(min = 1, max = 5) int depth) {
        Game game = pick(seed % 4 == 0 ? TWO_SEATS.subList(0, 4) : MORE_SEATS, seed >> 2);
        for (String search : List.of("maxn", "paranoid")) {
            String spec = search + ":depth=" + depth;
            assertSameResult(spec + ",prune=false", spec, game, position(game, seed));
        }
    }

    @Property(tries = 50, seed = "3")
    void maxNIsMinimaxForTwoSeats(@ForAll long seed, @ForAll @IntRange(min = 1, max = 4) int depth) {
        Game game = pick(TWO_SEATS.subList(0, 2), seed);
        String options = ":eval=improved,depth=" + depth;
        assertSameResult("minimax" + options, "maxn" + options, game, position(game, seed));
    }

    @Property(tries = 50, seed = "4")
    void orderingMovesWhileDeepeningKeepsTheValue(@ForAll long seed) {
        Game game = pick(MORE_SEATS, seed);
        State state = position(game, seed);
        Decision deepened = decide("paranoid:nodes=2000", game, state);
        assertThat(deepened.value())
                .isEqualTo(decide("paranoid:depth=" + deepened.depth(), game, state)
                        .value());
    }

    @Test
    void maxNPrunesWithThreeSeats() {
        Game game = MORE_SEATS.get(0);
        State state = Moves.reach(game, "0##./.1#./..2#/#...:0", List.of());
        assertThat(decide("maxn:depth=9", game, state).nodes())
                .isLessThan(decide("maxn:depth=9,prune=false", game, state).nodes());
    }

    @ParameterizedTest
    @ValueSource(strings = {"1/0", "-1/0", "0/0", "1e300", "log(0)", "sqrt(-1)"})
    void noFormulaHidesAWinOrALoss(String formula) {
        Game game = CATALOG.game("tictactoe");
        for (String search : List.of("minimax", "alphabeta", "maxn", "paranoid")) {
            String spec = search + ":depth=2,eval=" + formula;
            Decision win = decide(spec, game, game.parse("O../.O./XX."));
            assertThat(game.name(win.move())).isEqualTo("c3");
            assertThat(Values.describe(win.value())).isEqualTo("win in 1");
            assertThat(game.name(decide(spec, game, game.parse("O../.../XX.")).move()))
                    .isEqualTo("c3");
        }
    }

    @Test
    void aSeatThatIsOutHasLostWhateverTheFormulaSays() {
        Game game = CATALOG.game("isolation:size=5x4,players=3");
        State state = game.parse(".0###/##.##/1..#2/...#.:0");
        Decision decision = decide("paranoid:depth=3,eval=-own_moves", game, state);
        assertThat(game.name(decision.move())).isEqualTo("c2");
    }

    @Test
    void anAdversaryWantsTheOppositeOfTheSlider() {
        Game game = CATALOG.game("2048:spawn=adversary");
        Decision decision = decide("greedy:eval=tile_sum", game, game.start());
        assertThat(game.name(decision.move())).startsWith("2@");
        assertThat(decision.value()).isEqualTo(-2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"minimax:depth=30", "alphabeta:depth=30", "maxn:prune=true", "paranoid:prune=true"})
    void aBudgetEndsTheSearchWithTheDeepestResultFinished(String spec) {
        Game game = CATALOG.game("isolation:piece=knight");
        State state = Moves.reach(game, null, List.of("d4", "c2"));
        long key = state.key();
        Decision counted = decide(spec + ",nodes=5000", game, state);
        assertThat(counted.nodes()).isEqualTo(5000);
        assertThat(counted.value())
                .isEqualTo(
                        decide("minimax:depth=" + counted.depth(), game, state).value());

        AtomicLong now = new AtomicLong();
        Budget time = Budget.perMove(1_000_000, () -> now.addAndGet(5000));
        assertThat(CATALOG.agent(spec, game).create().decide(state, time).depth())
                .isPositive();
        assertThat(now).hasValueLessThan(1_000_000);
        assertThat(state.key()).isEqualTo(key);
    }

    @ParameterizedTest
    @ValueSource(strings = {"random", "greedy", "maxn:nodes=1", "paranoid:nodes=300", "mcts:nodes=1", "mcts:depth=2"})
    void playsLegalMovesThatItsSeedReproduces(String spec) {
        for (Game game : MORE_SEATS) {
            Agent agent = CATALOG.agent(spec, game).create();
            assertThat(playAlone(game, agent)).isEqualTo(playAlone(game, agent));
        }
    }

    @Test
    void refusesAGameThatItDoesNotSuitAndNamesThoseThatDo() {
        assertThatThrownBy(() -> CATALOG.agent("alphabeta", MORE_SEATS.get(0)))
                .hasMessageContainingAll("alphabeta can't play", "maxn", "paranoid");
    }

    @Test
    void specsShowTheirDefaultsAndOneSpellingOfAFormula() {
        Game game = CATALOG.game("isolation");
        assertThat(CATALOG.agent("AlphaBeta: eval = OWN_moves-1.50 * (opp_moves)", game)
                        .spec())
                .hasToString("alphabeta:eval=own_moves - 1.5*opp_moves,depth=3");
        assertThatThrownBy(() -> CATALOG.agent("greedy:eval=improvd", game)).hasMessageContaining("mean 'improved'");
    }

    private static long playAlone(Game game, Agent agent) {
        agent.reset(7);
        State state = game.start();
        while (state.seat() != State.OVER) {
            int[] legal = Moves.legal(game, state);
            int move = state.seat() == State.CHANCE
                    ? legal[0]
                    : agent.decide(state, Budget.unlimited()).move();
            assertThat(legal).contains(move);
            state.play(move);
        }
        return state.key();
    }

    private static void assertSameResult(String plain, String pruned, Game game, State state) {
        Decision expected = decide(plain, game, state);
        Decision actual = decide(pruned, game, state);
        assertThat(actual.value()).isEqualTo(expected.value());
        assertThat(actual.line()).isEqualTo(expected.line());
        assertThat(actual.nodes()).isLessThanOrEqualTo(expected.nodes());
    }

    private static Decision decide(String spec, Game game, State state) {
        return CATALOG.agent(spec, game).create().decide(state, Budget.unlimited());
    }

    /** A few random plies into a match, with a seat to move. */
    private static State position(Game game, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        State state = game.start();
        int[] scratch = new int[game.traits().moveCodes()];
        for (int left = game.seats() + random.nextInt(10); left > 0 && state.seat() != State.OVER; left--) {
            state.play(Moves.random(state, scratch, random));
        }
        while (state.seat() < 0) {
            state.undo();
        }
        return state;
    }

    private static Game pick(List<Game> games, long seed) {
        return games.get(Math.floorMod(seed, games.size()));
    }

    private static List<Game> games(String... specs) {
        return List.of(specs).stream().map(CATALOG::game).toList();
    }
}
