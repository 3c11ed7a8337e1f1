package agon.solve;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import agon.agent.Budget;
import agon.game.Game;
import agon.game.Games;
import agon.game.Moves;
import agon.game.State;
import agon.game.Tactics;
import agon.spec.BadInput;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class SolverTest {
    private static final Games GAMES = Games.bundled();
    private static final long MEMORY = 64 << 20;

    /** Results from two other solvers. */
    static List<String> solved() throws IOException {
        try (InputStream file = SolverTest.class.getResourceAsStream("solved.jsonl")) {
            return new String(file.readAllBytes(), UTF_8).lines().toList();
        }
    }

    @ParameterizedTest
    @MethodSource("solved")
    void valuesAndBestMovesAgreeWithOtherSolvers(String line) throws IOException {
        JsonNode expected = new ObjectMapper().readTree(line);
        Game game = GAMES.get(expected.get("game").asText());
        State state = Moves.reach(game, null, words(expected.get("moves")));
        Solver solver = new Solver(game, MEMORY, 1);

        Solution solution = solver.solve(state).orElseThrow();

        assertThat(solution.outcome().word()).isEqualTo(expected.get("value").asText());
        assertThat(words(expected.get("best"))).contains(game.name(solution.move()));
        assertThat(Moves.names(
                        game, solver.movesKeeping(state, solution.outcome()).orElseThrow()))
                .containsExactlyInAnyOrderElementsOf(words(expected.get("best")));
    }

    /** The plain search knows nothing of keys, partitions, traps or mirrors. */
    @ParameterizedTest
    @CsvSource({
        "'isolation:size=4x4', 3, 1, 1000000",
        "'isolation:size=5x3', 2, 3, 1000000",
        "'isolation:size=6x6', 19, 1, 1000000",
        "'isolation:size=8x3', 7, 1, 1000000",
        "'isolation:size=4x4,piece=knight', 1, 1, 1000000",
        "'isolation:size=5x5,piece=knight,blocked=c3', 2, 1, 0",
        "'isolation:size=8x7,piece=knight', 30, 2, 1000000",
        "'isolation:size=13x5', 46, 1, 1000000",
        "'isolation:size=11x6,piece=knight', 36, 1, 0",
        "'connect4:size=4x4', 3, 2, 0",
        "'connect4:size=5x5', 12, 1, 1000000",
        "'connect4:size=6x4', 11, 1, 1000000",
        "'connect4:size=8x7', 40, 1, 1000000",
        "'tictactoe:size=4x3', 2, 2, 0",
        "'tictactoe:size=6x6,k=6', 26, 1, 1000000",
        "'tictactoe:size=9x8,k=8', 63, 1, 1000000"
    })
    void itAgreesWithAPlainSearchWhateverItsThreadsAndMemory(String spec, int plies, int threads, long memory) {
        Game game = GAMES.get(spec);
        Solver solver = new Solver(game, memory, threads);
        SplittableRandom random = new SplittableRandom(3);
        Map<Long, Outcome> known = new HashMap<>();
        for (int i = 0; i < 12; i++) {
            State state = randomPosition(game, plies, random);

            Solution solution = solver.solve(state).orElseThrow();

            assertThat(solution.outcome()).isEqualTo(plain(game, state, known));
            assertThat(after(game, state, solution.move(), known)).isEqualTo(solution.outcome());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"isolation:size=5x5", "isolation:size=8x8", "isolation:size=7x4", "isolation:size=13x3"})
    void aPositionThatTheTacticsGiveUpIsLost(String spec) {
        Game game = GAMES.get(spec);
        Tactics tactics = game.tactics();
        SplittableRandom random = new SplittableRandom(5);
        int givenUp = 0;
        for (int i = 0; i < 1500; i++) {
            State state = randomPosition(game, game.traits().moveCodes() * 4 / 7 - i % 4, random);
            if (tactics.exactResult(state) == Tactics.UNKNOWN && tactics.bestCase(state) < 0) {
                givenUp++;
                assertThat(plain(game, state, new HashMap<>())).isEqualTo(Outcome.LOSS);
            }
        }
        assertThat(givenUp).isGreaterThan(20);
    }

    @Test
    void aBudgetThatRunsOutGivesNoAnswerAndSpoilsNothing() {
        Game game = GAMES.get("isolation:size=4x4");
        Solver solver = new Solver(game, MEMORY, 1);

        solver.start(Budget.unlimited(), 500);
        assertThat(solver.solve(game.start())).isEmpty();
        solver.start(Budget.unlimited(), Long.MAX_VALUE);

        assertThat(solver.solve(game.start()).map(Solution::outcome))
                .isEqualTo(new Solver(game, MEMORY, 1).solve(game.start()).map(Solution::outcome));
    }

    @ParameterizedTest
    @ValueSource(strings = {"isolation:players=3", "isolation:slip=0.1", "2048", "2048:spawn=adversary"})
    void otherKindsOfGameAreRefused(String spec) {
        assertThatThrownBy(() -> new Solver(GAMES.get(spec), MEMORY, 1))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("can be solved");
    }

    private static State randomPosition(Game game, int plies, SplittableRandom random) {
        State state = game.start();
        for (int ply = 0; ply < plies && state.seat() != State.OVER; ply++) {
            state.play(Moves.random(state, new int[game.traits().moveCodes()], random));
        }
        return state.seat() == State.OVER ? randomPosition(game, plies, random) : state;
    }

    private static Outcome plain(Game game, State state, Map<Long, Outcome> known) {
        if (!known.containsKey(state.key())) {
            Outcome best = Outcome.LOSS;
            for (int move : Moves.legal(game, state)) {
                Outcome outcome = best == Outcome.WIN ? best : after(game, state, move, known);
                best = outcome.compareTo(best) > 0 ? outcome : best;
            }
            known.put(state.key(), best);
        }
        return known.get(state.key());
    }

    private static Outcome after(Game game, State state, int move, Map<Long, Outcome> known) {
        int seat = state.seat();
        state.play(move);
        Outcome outcome = state.seat() == State.OVER
                ? Outcome.ofSign(Outcome.sign(game, state, seat))
                : plain(game, state, known).opposite();
        state.undo();
        return outcome;
    }

    private static List<String> words(JsonNode array) {
        return IntStream.range(0, array.size())
                .mapToObj(i -> array.get(i).asText())
                .toList();
    }
}
