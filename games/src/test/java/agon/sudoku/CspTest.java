package agon.sudoku;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import agon.agent.Budget;
import agon.agent.Catalog;
import agon.agent.Decision;
import agon.agent.Resignation;
import agon.game.Game;
import agon.game.Moves;
import agon.game.State;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CspTest {
    private static final Catalog CATALOG = Catalog.bundled();
    private static final Game GAME = CATALOG.game("sudoku");

    @ParameterizedTest
    @ValueSource(strings = {"ac3", "forward", "mrv", "twins"})
    void solvesEveryPuzzleAndEachTechniqueSavesNodes(String technique) throws IOException {
        long with = 0;
        long without = 0;
        // Once cells are chosen by their digits left, the search itself does all that AC-3 would.
        String base = technique.equals("ac3") ? "csp:mrv=false," : "csp:";
        for (String puzzle : puzzles()) {
            with += solve(base, puzzle).nodes();
            without += solve(base + technique + "=false", puzzle).nodes();
        }
        assertThat(with).isLessThan(without);
    }

    @Test
    void arcConsistencyAloneSolvesAnEasyPuzzle() throws IOException {
        Decision decision =
                solve("csp:forward=false,mrv=false,twins=false", puzzles().get(0));
        assertThat(decision.nodes()).isEqualTo(decision.line().size());
    }

    @ParameterizedTest
    @ValueSource(strings = {"csp:ac3=false,forward=false,mrv=false,twins=false", "dfs", "bfs", "astar", "idastar"})
    void theGeneralPlannersFindTheSameSolution(String spec) throws IOException {
        String puzzle = puzzles().get(0);
        assertThat(solve(spec, puzzle).line())
                .containsExactlyInAnyOrderElementsOf(solve("champion", puzzle).line());
    }

    @Property(tries = 10, seed = "9")
    void aDrawnPuzzleHasOneSolution(@ForAll long seed) {
        String puzzle = GAME.drawPosition(new SplittableRandom(seed)).orElseThrow();
        List<Integer> solution = solve("csp", puzzle).line();
        assertThat(solution.size()).isGreaterThan(50);
        Arrays.stream(Moves.legal(GAME, GAME.parse(puzzle)))
                .filter(move -> !solution.contains(move))
                .limit(40)
                .forEach(wrong -> {
                    State state = GAME.parse(puzzle);
                    state.play(wrong);
                    assertThatThrownBy(() -> decide("csp", state)).isInstanceOf(Resignation.class);
                });
    }

    /** From the grader of Columbia's edX course on AI. */
    private static List<String> puzzles() throws IOException {
        try (InputStream in = requireNonNull(CspTest.class.getResourceAsStream("puzzles.txt"))) {
            return new String(in.readAllBytes(), UTF_8).lines().toList();
        }
    }

    private static Decision solve(String spec, String puzzle) {
        Decision decision = decide(spec, GAME.parse(puzzle));
        List<String> moves = decision.line().stream().map(GAME::name).toList();
        assertThat(Moves.reach(GAME, puzzle, moves).score(0)).isEqualTo(1);
        return decision;
    }

    private static Decision decide(String spec, State state) {
        return CATALOG.agent(spec, GAME).create().decide(state, Budget.unlimited());
    }
}
