package agon.exec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import agon.agent.Values;
import agon.cli.Agon;
import agon.cli.Tools;
import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds each file of examples/games to a value that Agon did not produce. Starting a game also verifies its rules. */
class ExampleGamesTest {
    @BeforeAll
    static void needsPython() throws InterruptedException {
        Tools.require("python3");
    }

    /**
     * Breakthrough's count is the published one. Isola's is 5 steps, 47 tiles, and 5 steps less those onto the missing tile.
     * Those of Skid and Impact are from a separate program. The others count solutions, which alone are that long.
     */
    @ParameterizedTest
    @CsvSource({
        "breakthrough.py 8 8, 3, 11132",
        "isola.py, 3, 1150",
        "skid.py 4 4, 4, 14256",
        "impact.py 4 4, 4, 13736",
        "queens.py, 8, 92",
        "colouring.py, 7, 18"
    })
    void theSequencesOfMovesAreAsManyAsIsKnown(String command, int depth, long count) {
        assertThat(agon("perft", command, "--depth", depth).get("nodes").asLong())
                .isEqualTo(count);
    }

    @ParameterizedTest
    @CsvSource({
        "route.py, ucs, 418",
        "route.py, idastar, 418",
        "route.py, bfs, 450",
        "salesman.py, astar, 3323",
        "cargo.py 1, bfs, 6",
        "cargo.py 2, astar, 9",
        "cargo.py 3, astar, 12"
    })
    void aPlanCostsWhatTheBooksSay(String command, String planner, double cost) {
        assertThat(agon("analyze", command, "--agent", planner).get("cost").asDouble())
                .isEqualTo(cost);
    }

    @Test
    void nimIsWonByLeavingAMultipleOfFour() {
        JsonNode search = agon("analyze", "nim.py", "--agent", "id:depth=21");
        assertThat(search.get("move").asText()).isEqualTo("1");
        assertThat(Values.describe(search.get("value").asDouble())).isEqualTo("win in 11");
    }

    @ParameterizedTest
    @CsvSource({"nim.py, 1", "pacman.py ##### #oP.# ###G# #####, left"})
    void theChampionSolvesASmallGame(String command, String move) {
        assertThat(agon("analyze", command, "--agent", "champion:nodes=5000")
                        .get("move")
                        .asText())
                .isEqualTo(move);
    }

    @Test
    void withNoPlanInItsBudgetTheChampionStillMakesItsWay(@TempDir Path folder) {
        JsonNode report = agon(
                "run",
                "salesman.py",
                "-a",
                "champion:nodes=20",
                "-a",
                "astar:nodes=20",
                "--rounds",
                1,
                "--db",
                folder.resolve("agon.db"));
        assertThat(report.get("standings").findValuesAsText("solved")).containsExactly("1", "0");
    }

    @Test
    void nimIsLearnedFromItsRulesAlone(@TempDir Path folder) {
        Path file = folder.resolve("net");
        agon("train", "nim.py", "--games", 1500, "--threads", 1, "--out", file);
        for (String taken : List.of("2", "3")) {
            JsonNode choice =
                    agon("analyze", "nim.py", "--moves", taken, "--agent", "greedy:eval=ntuple,weights=" + file);
            assertThat(21 - Integer.parseInt(taken) - choice.get("move").asInt())
                    .isEqualTo(16);
        }
    }

    /** After one step, the ghost comes and catches him (-501), or goes away and leaves him the dot (508). */
    @Test
    void pacMansValueInACorridorIsTheMeanOfTheGhostsMoves() {
        JsonNode search = agon("analyze", "pacman.py ###### #P.G.# ##o### ######", "--agent", "expectiminimax:depth=4");
        assertThat(search.get("value").asDouble()).isCloseTo((508 - 501) / 2.0, within(1e-9));
    }

    private static JsonNode agon(String verb, String command, Object... options) {
        String game = "exec:python3 '" + Agon.ROOT.resolve("examples/games") + "'/" + command;
        return Agon.run(Stream.concat(Stream.of(verb, "--game", game, "--format", "json"), Stream.of(options))
                        .toArray())
                .json();
    }
}
