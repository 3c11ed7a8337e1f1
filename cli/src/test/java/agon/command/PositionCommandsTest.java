package agon.command;

import static org.assertj.core.api.Assertions.assertThat;

import agon.cli.Agon;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PositionCommandsTest {
    @TempDir
    Path folder;

    @Test
    void showDrawsTheBoardWithTheNamesOfItsSquares() {
        assertThat(Agon.run("show", "--game", "2048", "--position", "128,0,0,0/0,0,0,0/0,4,0,0/0,0,0,0")
                        .ok())
                .isEqualToNormalizingNewlines("""
                        2048:spawn=random
                             a   b   c   d
                        1  128   .   .   .
                        2    .   .   .   .
                        3    .   4   .   .
                        4    .   .   .   .
                        score: 0
                        Seat 0 to move: up down left right
                        """);
    }

    @Test
    void showGivesScoresAndNoSeatAtTheEnd() {
        JsonNode shown = Agon.run("show", "-g", "tictactoe", "--moves", "A1, a2 b1,b2,c1", "--format", "json")
                .json();
        assertThat(shown.get("seat").isNull()).isTrue();
        assertThat(shown.get("legal")).isEmpty();
        assertThat(shown.get("scores").valueStream().map(JsonNode::asDouble)).containsExactly(1.0, 0.0);
    }

    @Test
    void showCanGiveTheValueOfEachFeature() {
        JsonNode shown = Agon.run("show", "--moves", "a1,b2", "--features", "--format", "json")
                .json();
        assertThat(shown.at("/features/own_moves").asInt()).isEqualTo(12);
    }

    @Test
    void perftDividesItsCountByFirstMove() {
        JsonNode counted = Agon.run("perft", "-g", "tictactoe", "--depth", 3, "--divide", "--format", "json")
                .json();
        assertThat(counted.get("nodes").asInt()).isEqualTo(9 * 8 * 7);
        assertThat(counted.at("/moves/b2").asInt()).isEqualTo(8 * 7);
    }

    @Test
    void aBatchAnswersEveryLineAndGoesOnAfterAMistake() throws IOException {
        Path batch = Files.writeString(folder.resolve("batch.jsonl"), """
                \uFEFF{"note": "the options alone"}\r

                {"moves": ["a1", "a1"]}
                not JSON
                {"Game": "isolation:size=3x3", "moves": "a1,c3", "depth": "1", "position": null}
                {"position": "XO./.../...", "depth": 0}""");
        Agon.Result result = Agon.run("perft", "--game", "tictactoe", "--depth", 2, "--batch", batch);
        List<JsonNode> lines = result.out().lines().map(Agon::parse).toList();
        assertThat(lines).map(line -> line.path("nodes").asInt(-1)).containsExactly(72, -1, -1, 5, 1);
        assertThat(lines.get(1).get("error").asText()).startsWith("line 3: move 2: 'a1' is not legal");
        assertThat(result.status()).isEqualTo(2);
    }

    @Test
    void aLinesDepthSetsTheAgents() throws IOException {
        Path batch = Files.writeString(folder.resolve("batch.jsonl"), "{\"depth\": 1}\r{}\r");
        assertThat(Agon.run("analyze", "-g", "tictactoe", "-a", "minimax:depth=2", "--batch", batch)
                        .jsonLines())
                .map(line -> line.get("nodes").asInt())
                .containsExactly(9, 9 + 9 * 8);
        assertThat(Agon.run("analyze", "-a", "random", "--batch", batch).jsonLines())
                .allMatch(line -> line.get("value").isNull());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "minimax:depth=4",
                "alphabeta:depth=6",
                "maxn:nodes=9000",
                "paranoid:nodes=9000",
                "mcts:nodes=9000"
            })
    void aTraceChangesNoResultAndFitsItsSize(String agent) {
        JsonNode plain = Agon.run("analyze", "-g", "tictactoe", "-a", agent, "--format", "json")
                .json();
        JsonNode traced = Agon.run(
                        "analyze", "-g", "tictactoe", "-a", agent, "--format", "json", "--trace", "--trace-size", 100)
                .json();
        for (String field : List.of("line", "value", "nodes")) {
            assertThat(traced.get(field)).isEqualTo(plain.get(field));
        }
        assertThat(traced.findValues("turn")).hasSize(1 + 9 + 9 * 8);
    }

    @Test
    void aTraceCountsTheNodesThatItLeavesOut() {
        JsonNode traced = Agon.run("analyze", "-g", "tictactoe", "-a", "minimax:depth=5", "--format", "json", "--trace")
                .json();
        long hidden =
                traced.findValues("hidden").stream().mapToLong(JsonNode::asLong).sum();
        assertThat(traced.findValues("turn").size() - 1 + hidden)
                .isEqualTo(traced.get("nodes").asLong());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            perft | needs --depth
            perft --depth -1 | from 0 to 250
            show --moves z9 | move 1: 'z9' is not legal
            show --batch missing.jsonl | missing.jsonl: no such file
            analyze -a random -g 2048 | chance moves next
            analyze -a greedy -g tictactoe --position XXX/OO./... | the match is over
            analyze -a greedy:eval=own_mves | Did you mean 'own_moves'?
            analyze -a greedy --move-time 5 | --move-time
            analyze -a random --trace | random can't show its search
            analyze -a exec:bot | there is no program 'bot'
            analyze -g jugs -a bfs:nodes=2 | bfs found no plan
            list game | Did you mean 'games'?
            """)
    void badInputGetsOneMessage(String command, String message) {
        assertThat(Agon.run((Object[]) command.split(" ")).refusal())
                .contains(message)
                .hasLineCount(1);
    }

    @Test
    void listDescribesOptionsFeaturesAndFormulas() {
        assertThat(Agon.run("list", "games").ok()).contains("size=7x7", "own_moves", "tree:");
        assertThat(Agon.run("list", "heuristics").ok()).contains("= own_moves - 2*opp_moves");
        assertThat(Agon.run("list", "agents", "--game", "isolation:players=3", "--format", "json")
                        .json()
                        .findValuesAsText("name"))
                .contains("maxn")
                .doesNotContain("alphabeta");
    }
}
