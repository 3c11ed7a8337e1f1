package agon.tree;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import agon.cli.Agon;
import agon.plugin.PluginJars;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TreeGameTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [[[1],[2]],[[0],[-3]]] | max | 1
            [[3,5],[[[0,0],5],[7,8],4]] | max | 4
            [[3,5],[[[0,0],5],[7,8],4]] | min | 5
            {MIN: {no: 010, yes: {Value: 2, Max: [11, 12.5]}}} | max | 10
            [{max: [1, {max: [7, 2]}]}, [5, 6]] | max | 7
            """)
    void everySearchFindsTheKnownValue(String tree, String root, double value) throws IOException {
        String game = write("tree.yaml", tree) + ",root=" + root;
        for (String agent : List.of("minimax", "alphabeta", "maxn:depth=9", "paranoid:nodes=999", "id:nodes=999")) {
            assertThat(Agon.run("analyze", "-g", game, "-a", agent, "--format", "json")
                            .json()
                            .get("value")
                            .asDouble())
                    .as(agent)
                    .isEqualTo(value);
        }
    }

    @Test
    void theTraceShowsValuesBoundsAndWhatWasPruned() throws IOException {
        String game = write("tree.json", "[[[1],[2]], // typed by hand\n\t[[0],[-3]],]");
        assertThat(Agon.run("analyze", "--game", game, "--agent", "alphabeta", "--trace")
                        .ok())
                .startsWith("""
                        max = 1
                        ├─ a  min = 1
                        │  ├─ a  max = 1
                        │  │  └─ a  end = 1
                        │  └─ b  max = 2 [-inf, 1]
                        │     └─ a  end = 2
                        └─ b  min <= 0 [1, inf]
                           ├─ a  max = 0 [1, inf]
                           │  └─ a  end = 0
                           └─ b  pruned
                        """);
        JsonNode trace = analyze(game, "alphabeta").get("trace");
        assertThat(trace.at("/children/1/bound").asText()).isEqualTo("upper");
        assertThat(trace.at("/children/1/children/1/pruned").asBoolean()).isTrue();
    }

    @Test
    void graphvizGetsLabelsAsText() throws IOException {
        String game = write("tree.yaml", "max: {'a\"]\\x': 1}");
        assertThat(Agon.run("analyze", "--game", game, "--agent", "minimax", "--format", "dot")
                        .ok())
                .startsWith("digraph")
                .contains("n0 -> n1 [label=\"a\\\"]\\\\x\"];");
    }

    @Test
    void chanceIsAnOpponentToMinimaxAndAnAverageToMaxN() {
        assertThat(analyze(example("chance"), "minimax").get("move").asText()).isEqualTo("safe");
        assertThat(analyze(example("chance"), "maxn:depth=3").get("value").asDouble())
                .isCloseTo(4, within(1e-9));
    }

    @Test
    void aForcedMoveIsSearchedLikeAnyOther() throws IOException {
        String game = write("tree.yaml", "{max: {only: {chance: [{max: [4, 6]}, {max: [8, 10]}]}}}");
        assertThat(analyze(game, "expectimax:nodes=1000").get("value").asDouble())
                .isEqualTo(8);
    }

    @ParameterizedTest
    @ValueSource(strings = {"alphabeta", "chance", "three-seats"})
    void theExamplesConform(String name) {
        assertThat(Agon.run("conformance", "--game", example(name)).ok()).contains("conforms.");
    }

    @Test
    void solveLeavesTreesToAnalyze() throws IOException {
        assertThat(Agon.run("solve", "--game", write("tree.yaml", "{max: {small: 1, big: 9}}"))
                        .refusal())
                .contains("analyze");
    }

    @Test
    void maxNPrunesShallowlyByTheBoundOnTheSum() {
        JsonNode answer = analyze(example("three-seats"), "maxn:depth=2");
        assertThat(answer.at("/trace/label").asText()).isEqualTo("= (4, 4, 1)");
        assertThat(answer.get("nodes").asInt()).isEqualTo(10);
    }

    @Test
    void pruningChangesNothingOnRandomTreesFullOfTies() throws IOException {
        SplittableRandom random = new SplittableRandom(1);
        for (int i = 0; i < 25; i++) {
            String game =
                    write("tree.yaml", "{players: 3, seat0: [%s, %s]}".formatted(tree(random, 4), tree(random, 4)));
            assertThat(analyze(game, "maxn:depth=5").get("line"))
                    .isEqualTo(analyze(game, "maxn:depth=5,prune=false").get("line"));
        }
    }

    @Test
    void aSearchThatStopsShortUsesTheEstimates() throws IOException {
        String game = write("tree.yaml", "[{value: 5, min: [1]}, {value: 2, min: [9]}]");
        assertThat(analyze(game, "greedy").get("value").asDouble()).isEqualTo(5);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[[-3, -5], [-8, -4]]",
                "[[3, 5], [8, 4]]",
                "{players: 3, seat0: [{seat1: [{seat2: [[-1, -2, -3], [-4, -5, -6]]}]}]}"
            })
    void anAgentThatAlwaysResignsRanksLast(String tree) throws IOException {
        JsonNode standings = Agon.run(
                        "run",
                        "--game",
                        write("tree.yaml", tree),
                        "-a",
                        "quitter",
                        "--plugin",
                        PluginJars.build(PluginJars.TOLL, folder),
                        "-a",
                        "random",
                        "-a",
                        "maxn:depth=3",
                        "--seed",
                        1,
                        "--rounds",
                        3,
                        "--db",
                        folder.resolve("agon.db"),
                        "--format",
                        "json")
                .json()
                .get("standings");
        assertThat(standings.at("/2/name").asText()).isEqualTo("quitter");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            "" | is empty
            3 | single leaf
            [1, []] | one child or more
            [1, two] | line 1: 'two' should be a number
            {mx: [1]} | Did you mean 'max'?
            {max: [1], min: [2]} | exactly one of
            {max: {a: 1, A: 2}} | two children are labelled 'A'
            {max: {go left: 1}} | no space
            {chance: [{p: 0.5, value: 1}, {p: 0.4, value: 2}]} | add up to 0.9
            {players: 3, seat0: [[1, 2]]} | list of 3 numbers
            [1, 2 | line 1
            """)
    void aMistakeIsNamedWithItsFileAndLine(String tree, String message) throws IOException {
        assertThat(Agon.run("show", "--game", write("tree.yaml", tree)).refusal())
                .contains("tree.yaml", message)
                .hasLineCount(1);
    }

    @Test
    void aTreePastALimitIsRefused() throws IOException {
        for (String tree :
                List.of("[".repeat(5000), "[".repeat(120) + 1 + "]".repeat(120), "[" + "1,".repeat(5000) + "1]")) {
            assertThat(Agon.run("show", "--game", write("tree.json", tree)).refusal())
                    .contains("passes the limit");
        }
    }

    private static String tree(SplittableRandom random, int depth) {
        if (depth == 0 || random.nextInt(6) == 0) {
            int first = random.nextInt(5);
            int second = random.nextInt(5 - first);
            return List.of(first - 1, second - 1, 3 - first - second).toString();
        }
        String turn = random.nextInt(8) == 0 ? "chance" : "seat" + random.nextInt(3);
        return Stream.generate(() -> tree(random, depth - 1))
                .limit(turn.equals("chance") ? 2 : 3)
                .collect(Collectors.joining(", ", "{" + turn + ": [", "]}"));
    }

    private static JsonNode analyze(String game, String agent) {
        return Agon.run("analyze", "--game", game, "--agent", agent, "--trace", "--format", "json")
                .json();
    }

    private static String example(String name) {
        return "tree:file=" + Agon.ROOT.resolve("examples/trees/" + name + ".yaml");
    }

    private String write(String name, String text) throws IOException {
        return "tree:file=" + Files.writeString(folder.resolve(name), text);
    }
}
