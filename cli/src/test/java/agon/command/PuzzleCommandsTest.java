package agon.command;

import static org.assertj.core.api.Assertions.assertThat;

import agon.cli.Agon;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PuzzleCommandsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"sliding:size=3x2", "jugs", "sudoku"})
    void everyPlannerOfARosterSolvesItsPuzzles(String game) {
        JsonNode standings = run("--game", game, "--rounds", 2).json().get("standings");
        assertThat(standings.findValuesAsText("name")).contains("random");
        assertThat(standings)
                .filteredOn(agent -> !agent.get("name").asText().equals("random"))
                .hasSizeGreaterThan(5)
                .allMatch(agent -> agent.get("wins").asInt() == 2);
    }

    @Test
    void agentsRankByPuzzlesSolvedAndThenByMoves() throws IOException {
        Path file = Files.write(folder.resolve("puzzles.txt"), List.of("1,2,5/3,4,0/6,7,8", "8,0,6/5,4,7/2,3,1"));
        Agon.Result result = run(
                "--game",
                "sliding",
                "--positions",
                file,
                "--rounds",
                2,
                "-a",
                "Short=bfs:nodes=100",
                "-a",
                "Long=bestfirst",
                "-a",
                "Best=astar");
        assertThat(result.json().get("standings").findValuesAsText("name")).containsExactly("Best", "Long", "Short");
        assertThat(Agon.run("export", "--db", folder.resolve("agon.db")).jsonLines())
                .map(match -> match.get("reason").asText())
                .containsOnly("rules", "resign");
    }

    @Test
    void analyzeGivesThePlanOrSaysWhyThereIsNone() {
        assertThat(analyze("1,2,5/3,4,0/6,7,8", "astar").json().get("line")).hasToString("[\"up\",\"left\",\"left\"]");
        assertThat(analyze("0,2,1/3,4,5/6,7,8", "astar").refusal()).contains("unsolvable");
        assertThat(analyze("8,0,6/5,4,7/2,3,1", "bfs:memory=1").refusal()).contains("memory of 1 MB");
    }

    private static Agon.Result analyze(String position, String agent) {
        return Agon.run("analyze", "--game", "sliding", "--position", position, "--agent", agent, "--format", "json");
    }

    private Agon.Result run(Object... options) {
        List<Object> words =
                new ArrayList<>(List.of("run", "--seed", 1, "--format", "json", "--db", folder.resolve("agon.db")));
        words.addAll(List.of(options));
        return Agon.run(words.toArray());
    }
}
