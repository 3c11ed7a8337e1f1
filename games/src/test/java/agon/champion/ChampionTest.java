package agon.champion;

import static org.assertj.core.api.Assertions.assertThat;

import agon.agent.Agent;
import agon.agent.Budget;
import agon.agent.Catalog;
import agon.agent.Decision;
import agon.agent.Values;
import agon.game.Game;
import agon.game.Moves;
import agon.game.State;
import agon.solve.Outcome;
import agon.solve.Solver;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ChampionTest {
    private static final Catalog CATALOG = Catalog.bundled();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "isolation",
                "isolation:size=11x9,piece=knight",
                "isolation:players=3",
                "isolation:players=4,piece=knight",
                "isolation:slip=0.1",
                "isolation:slip=0.1,players=3",
                "tictactoe:size=7x7,k=4"
            })
    void itBeatsRandomPlayersInEveryVariantWithinItsNodes(String spec) {
        Game game = CATALOG.game(spec);

        State end = play(game, game.start(), 0, "champion:nodes=3000", "random");

        assertThat(IntStream.range(1, game.seats())).allMatch(seat -> end.score(seat) < end.score(0));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void noSequenceOfMovesBeatsItAtTicTacToe(int seat) {
        Game game = CATALOG.game("tictactoe");

        assertThat(worstScore(
                        game,
                        game.start(),
                        seat,
                        CATALOG.agent("champion", game).create()))
                .isEqualTo(0.5);
    }

    @ParameterizedTest
    @CsvSource({
        "'isolation:size=5x5', '', 1",
        "'isolation:size=5x5', a1, 1",
        "'isolation:size=6x6', '', 1",
        "'isolation:size=6x6', f6, 1",
        "'isolation:piece=knight', '', 1",
        "'isolation:piece=knight', a1 a3, 0",
        "'isolation:piece=knight', g7 g6, 1"
    })
    void itWinsAWonOpeningAgainstALongerSearch(String spec, String opening, int winner) {
        Game game = CATALOG.game(spec);
        State start = Moves.reach(game, null, opening.isEmpty() ? List.of() : List.of(opening.split(" ", -1)));

        assertThat(play(game, start, winner, "champion:nodes=100000", "id:eval=room,nodes=200000")
                        .score(winner))
                .isEqualTo(1);
    }

    /** The search alone gives this win away. The stopwatch stands still, so that the machine's speed doesn't matter. */
    @Test
    void inConnectFourTheSolverGoesFirstWhereAProofIsNear() {
        Game game = Catalog.bundled().game("connect4");
        State state = Moves.reach(game, null, List.of("dabaecgf".split("")));
        Champions source = Champions.sourceFor(game).orElseThrow();

        Decision decision =
                Catalog.bundled().agent("champion", game).create().decide(state, Budget.perMove(100_000_000, () -> 0));

        assertThat(source.solvesWithin(game.start(), 100_000_000)).isFalse();
        assertThat(source.solvesWithin(state, 1_000_000)).isFalse();
        assertThat(decision.depth()).isZero();
        assertThat(game.name(decision.move())).isEqualTo("c");
        assertThat(decision.value()).isEqualTo(Values.win(0));
    }

    @Test
    void mirroringBeatsASearchThatLetsItButNotTheChampion() {
        Game game = CATALOG.game("isolation:size=9x9");
        State exposed = Moves.reach(game, null, List.of("e5", "e4"));

        assertThat(play(game, exposed, 0, "mirror", "id:nodes=5000").score(0)).isEqualTo(1);
        assertThat(play(game, game.start(), 1, "champion:nodes=5000", "mirror").score(1))
                .isEqualTo(1);
    }

    @Test
    void itMirrorsWhereThatWins() {
        Game game = CATALOG.game("isolation:size=8x8,piece=knight");

        assertThat(play(game, game.start(), 1, "champion:nodes=1", "id:nodes=5000")
                        .score(1))
                .isEqualTo(1);
    }

    @Test
    void inALostPositionItLeavesTheMostWaysToGoWrong() {
        Game game = CATALOG.game("isolation:size=4x4");
        Agent champion = CATALOG.agent("champion", game).create();
        Solver solver = new Solver(game, 1 << 20, 1);
        int checked = 0;
        for (String second : List.of("b1", "c1", "d1", "b2", "c2", "d2", "c3", "d3", "d4")) {
            State state = Moves.reach(game, null, List.of("a1", second));
            if (solver.solve(state).orElseThrow().outcome() == Outcome.LOSS) {
                int chosen = champion.decide(state, Budget.unlimited()).move();
                double least = shareOfWinningReplies(game, solver, state, chosen);
                assertThat(IntStream.of(Moves.legal(game, state)))
                        .allMatch(move -> shareOfWinningReplies(game, solver, state, move) >= least);
                checked++;
            }
        }
        assertThat(checked).isPositive();
    }

    @Test
    void whenAProofRunsOutOfTimeItPlaysAMoveThatIsNotYetRefuted() {
        Game game = CATALOG.game("connect4");
        Agent champion = CATALOG.agent("champion", game).create();
        // X would make three in the bottom row with both ends open, so only c and f can hold.
        State state = Moves.reach(game, null, List.of("d", "d", "e"));
        long second = 1_000_000_000;
        AtomicLong readings = new AtomicLong();

        Decision decision =
                champion.decide(state, Budget.perMove(second, () -> readings.incrementAndGet() < 9 ? 0 : second));

        assertThat(decision.value()).isNaN();
        assertThat(game.name(decision.move())).isIn("c", "f");
    }

    @Test
    void withADepthItIsAPlainSearch() {
        Game game = CATALOG.game("isolation:piece=knight");

        Decision decision = CATALOG.agent("champion:depth=3", game).create().decide(game.start(), Budget.unlimited());

        assertThat(decision.value())
                .isEqualTo(CATALOG.agent("minimax:eval=room", game)
                        .create()
                        .decide(game.start(), Budget.unlimited())
                        .value());
    }

    private static double shareOfWinningReplies(Game game, Solver solver, State state, int move) {
        State next = state.copy();
        next.play(move);
        return (double) solver.movesKeeping(next, Outcome.WIN).orElseThrow().length / Moves.legal(game, next).length;
    }

    private static double worstScore(Game game, State state, int seat, Agent agent) {
        if (state.seat() == State.OVER) {
            return state.score(seat);
        }
        int[] moves = state.seat() == seat
                ? new int[] {agent.decide(state, Budget.unlimited()).move()}
                : Moves.legal(game, state);
        double worst = 1;
        for (int move : moves) {
            state.play(move);
            worst = Math.min(worst, worstScore(game, state, seat, agent));
            state.undo();
        }
        return worst;
    }

    private static State play(Game game, State state, int seat, String own, String others) {
        Agent agent = CATALOG.agent(own, game).create();
        Agent other = CATALOG.agent(others, game).create();
        agent.reset(1);
        other.reset(1);
        SplittableRandom dice = new SplittableRandom(1);
        while (state.seat() != State.OVER) {
            int move = state.seat() == State.CHANCE
                    ? Moves.random(state, new int[game.traits().moveCodes()], dice)
                    : (state.seat() == seat ? agent : other)
                            .decide(state, Budget.unlimited())
                            .move();
            assertThat(Moves.legal(game, state)).contains(move);
            state.play(move);
        }
        return state;
    }
}
