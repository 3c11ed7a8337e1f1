package agon.command;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import agon.cli.Agon;
import agon.cli.Tools;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Going back over a stored match: {@code review}, {@code --match} and {@code --ply}, and the filters. */
class ReviewCommandTest {
    private static final String QUIT =
            "exec:python3 -c 'import sys; print(sys.argv[1], flush=True); [exit() for line in sys.stdin if \"legal\" in line]' '{\"type\":\"hello\",\"protocol\":1}'";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"isolation:size=5x5", "tictactoe"})
    void theBlundersAreExactlyTheSolvers(String game) {
        agon("run", "--game", game, "-a", "random", "-a", "greedy", "--rounds", 2, "--opening-plies", 2, "--seed", 3)
                .ok();
        int blunders = 0;
        for (int match = 1; match <= 4; match++) {
            for (JsonNode move : review(match, "10m")) {
                JsonNode solved = agon("solve", "--match", match, "--ply", move.get("ply"), "--all", "--format", "json")
                        .json();
                List<JsonNode> best = solved.get("best").valueStream().toList();
                boolean isBlunder = !best.contains(move.get("move"));
                assertThat(move.get("proved").asBoolean()).isTrue();
                assertThat(move.get("verdict").asText()).isEqualTo(isBlunder ? "blunder" : "ok");
                assertThat(best).contains(move.get("best"));
                blunders += isBlunder ? 1 : 0;
            }
        }
        assertThat(blunders).isPositive();
    }

    @Test
    void theTextNamesTheOnlyMoveThatKeepsTheResult() throws InterruptedException {
        Tools.require("python3");
        String first = "exec:python3 '" + Agon.ROOT.resolve("cli/src/test/resources/agon/command/holding.py") + "'";
        agon("play", "-g", "tictactoe", "-a", "A=" + first, "-a", "B=" + first, "--move-time", "60s")
                .ok();
        assertThat(agon("review", 1, "--time", "10m").ok())
                .contains(
                        "move 1: a1 draws (A: ok, proved)", "move 2: b1 loses, and only b2 draws (B: blunder, proved)");
    }

    @Test
    void inAPuzzleEachStepAwayFromTheGoalCostsTwoMoves() {
        agon("play", "-g", "sliding:limit=200", "-a", "random", "--seed", 1).ok();
        List<JsonNode> moves = review(1, "10m").valueStream().limit(20).toList();
        for (JsonNode move : moves) {
            int ply = move.get("ply").asInt();
            int detour = 1 + distance(ply + 1) - distance(ply);
            assertThat(move.get("cost").asInt()).isEqualTo(detour);
            assertThat(move.get("verdict").asText()).isEqualTo(detour > 0 ? "mistake" : "ok");
        }
    }

    @Test
    void inATreeWithChanceTheCostIsThatOfTheMeans() {
        String game = "tree:file=" + Agon.ROOT.resolve("examples/trees/chance.yaml");
        agon("play", "-g", game, "-a", "random", "-a", "random", "--seed", 3).ok();
        assertThat(agon("review", 1, "--time", "10m").ok()).contains("safe is worth 3, and gamble is worth 4");
    }

    @ParameterizedTest
    @ValueSource(strings = {"2048", "isolation:size=5x5,slip=0.2", "isolation:size=5x5,players=3", "sudoku"})
    void inAnyGameEachChosenMoveIsListedAndItsBestIsLegal(String game) {
        agon("run", "--game", game, "-a", "A=random", "-a", "B=random", "-a", "C=random", "--rounds", 1, "--seed", 2)
                .ok();
        JsonNode details = agon("replay", 1, "--format", "json").json().get("details");
        JsonNode moves = review(1, "300ms");
        assertThat(moves)
                .hasSize((int) details.valueStream().filter(JsonNode::isObject).count());
        moves.valueStream().skip(Math.max(0, moves.size() - 8)).forEach(move -> {
            JsonNode position = agon("show", "--match", 1, "--ply", move.get("ply"), "--format", "json")
                    .json();
            assertThat(position.get("seat")).isEqualTo(move.get("seat"));
            assertThat(position.get("legal")).contains(move.get("move"), move.get("best"));
            assertThat(move.get("proved").asBoolean()).isFalse();
        });
    }

    @Test
    void aSeatThatForfeitedIsOffTheBoardInLaterPositions() throws InterruptedException {
        Tools.require("python3");
        agon(
                        "play",
                        "-g",
                        "isolation:size=4x4,players=3",
                        "-a",
                        "random",
                        "-a",
                        "Quit=" + QUIT,
                        "-a",
                        "random",
                        "--move-time",
                        "60s")
                .ok();
        assertThat(agon("show", "--match", 1, "--ply", 1, "--format", "json")
                        .json()
                        .get("seat")
                        .asInt())
                .isEqualTo(2);
        assertThat(review(1, "300ms").findValuesAsText("seat"))
                .contains("0", "2")
                .doesNotContain("1");
        assertThat(agon("review", 1, "--time", "1ms").ok()).contains("Quit forfeits (crash)");
        assertThat(agon("play", "--match", 1, "--ply", 2).refusal()).contains("after a forfeit");
    }

    @Test
    void aStoredPositionIsThatOfItsMovesInEveryCommand() throws IOException {
        List<String> moves = agon("play", "-g", "tictactoe", "-a", "random", "-a", "random", "--format", "json")
                .json()
                .get("moves")
                .valueStream()
                .map(JsonNode::asText)
                .toList();
        String three = String.join(",", moves.subList(0, 3));
        assertThat(agon("show", "--match", 1, "--ply", 2, "--moves", moves.get(2))
                        .ok())
                .isEqualTo(agon("show", "-g", "tictactoe", "--moves", three).ok());
        assertThat(agon("show", "--match", 1).ok()).contains("The match is over");
        assertThat(agon("play", "--match", 1, "--ply", 3, "-a", "greedy", "-a", "greedy", "--format", "json")
                        .json()
                        .get("moves")
                        .valueStream()
                        .map(JsonNode::asText)
                        .limit(3))
                .containsExactlyElementsOf(moves.subList(0, 3));
        Path batch = Files.writeString(folder.resolve("batch"), "{}\n{\"game\":\"2048\"}\n");
        assertThat(agon("show", "--match", 1, "--ply", 3, "--batch", batch).jsonLines())
                .extracting(line -> line.get("seat").asText())
                .containsExactly("1", "null");

        assertThat(agon("show", "--match", 1, "--ply", 10).refusal()).contains("from 0 to " + moves.size());
        assertThat(agon("show", "--ply", 1).refusal()).contains("needs --match");
        assertThat(agon("solve", "--match", 1, "-g", "2048").refusal()).contains("its own game");
    }

    @Test
    void aBatchOnStdinAnswersEachLineBeforeTheNextIsSent() throws IOException, InterruptedException {
        Process agon = Agon.process("perft", "-g", "tictactoe", "--depth", 1, "--batch", "-")
                .start();
        try (PrintStream questions = new PrintStream(agon.getOutputStream(), true, UTF_8);
                BufferedReader answers = agon.inputReader(UTF_8)) {
            questions.println("{}");
            assertThat(answers.readLine()).contains("\"nodes\":9");
            questions.println("{\"moves\":\"a1\"}");
            assertThat(answers.readLine()).contains("\"nodes\":8");
        }
        assertThat(agon.waitFor()).isZero();
    }

    @Test
    void anExportCanBeNarrowedToOnePlayer() {
        agon("run", "--game", "tictactoe", "-a", "A=random", "-a", "B=random", "-a", "C=random", "--rounds", 2)
                .ok();
        assertThat(agon("export", "--player", "C").jsonLines())
                .hasSize(8)
                .allMatch(match -> match.get("players").toString().contains("C"));
        assertThat(agon("export", "--player", "D").refusal()).contains("player");
    }

    private int distance(int ply) {
        return agon("analyze", "--match", 1, "--ply", ply, "-a", "astar", "--format", "json")
                .json()
                .get("line")
                .size();
    }

    private JsonNode review(int match, String time) {
        return agon("review", match, "--time", time, "--format", "json").json().get("moves");
    }

    private Agon.Result agon(Object... words) {
        return Agon.run(Stream.concat(Stream.of(words), Stream.of("--db", folder.resolve("agon.db")))
                .toArray());
    }
}
