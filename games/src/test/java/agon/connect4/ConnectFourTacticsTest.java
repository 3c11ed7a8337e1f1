package agon.connect4;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import agon.game.ExactKeys;
import agon.game.Game;
import agon.game.Games;
import agon.game.Moves;
import agon.game.State;
import agon.game.Tactics;
import agon.solve.Solver;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ConnectFourTacticsTest {
    /** The positions with fewer discs take nearly all of the time, and are left to the benchmark. */
    private static final int LEAST_PLIES = 12;

    @Test
    void theSolverAgreesWithTwoOthers() throws IOException {
        Game game = Games.bundled().get("connect4");
        Solver solver = new Solver(game, 64 << 20, 1);
        try (InputStream file = ConnectFourTacticsTest.class.getResourceAsStream("solved.txt")) {
            List<String> lines = new String(file.readAllBytes(), UTF_8)
                    .lines()
                    .filter(line -> line.indexOf(' ') >= LEAST_PLIES)
                    .toList();
            assertThat(lines).hasSize(120).allSatisfy(line -> {
                State state = Moves.reach(
                        game, null, List.of(line.substring(0, line.indexOf(' ')).split("")));
                assertThat(line)
                        .endsWith(solver.solve(state).orElseThrow().outcome().word());
            });
        }
    }

    /** Every position of the last plies of some matches is checked against plain minimax. */
    @ParameterizedTest
    @ValueSource(strings = {"7x6", "6x5", "8x7", "4x15", "12x4"})
    void noShortcutChangesAResult(String size) {
        Game game = Games.bundled().get("connect4:size=" + size);
        Checker checker =
                new Checker(game, game.tactics(), game.exactKeys().orElseThrow(), new HashMap<>(), new HashMap<>());
        SplittableRandom random = new SplittableRandom(7);
        int[] moves = new int[game.traits().moveCodes()];
        while (checker.byPosition.size() < 8000) {
            State state = game.start();
            while (state.seat() != State.OVER && Long.bitCount(((ConnectFourState) state).empty()) > 12) {
                state.play(moves[random.nextInt(checker.tactics.candidates(state, moves, 0))]);
            }
            checker.result(state);
        }
    }

    private record Checker(
            Game game, Tactics tactics, ExactKeys keys, Map<Long, Integer> byPosition, Map<String, Integer> byKey) {
        /** For the seat whose turn it is, or would be. */
        int result(State state) {
            if (state.seat() == State.OVER) {
                return state.score(0) == 0.5 ? 0 : -1;
            }
            if (!byPosition.containsKey(state.key())) {
                int result = best(state, Moves.legal(game, state));
                int[] moves = new int[game.traits().moveCodes()];
                long[] key = new long[keys.words()];
                keys.write(state, key);
                assertThat(best(state, Arrays.copyOf(moves, tactics.candidates(state, moves, 0))))
                        .isEqualTo(result);
                assertThat(tactics.bestCase(state)).isGreaterThanOrEqualTo(result);
                assertThat(Integer.signum(tactics.exactResult(state))).isIn(Tactics.UNKNOWN, result);
                assertThat(byKey.merge(Arrays.toString(key), result, (first, second) -> first))
                        .isEqualTo(result);
                assertThat(Long.numberOfLeadingZeros(key[key.length - 1])).isGreaterThanOrEqualTo(ExactKeys.SPARE_BITS);
                byPosition.put(state.key(), result);
            }
            return byPosition.get(state.key());
        }

        private int best(State state, int[] moves) {
            int best = Integer.MIN_VALUE;
            for (int move : moves) {
                state.play(move);
                best = Math.max(best, -result(state));
                state.undo();
            }
            return best;
        }
    }
}
