package agon.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import agon.agent.Catalog;
import agon.cli.Agon;
import agon.definition.Definer;
import agon.definition.Draft;
import agon.definition.Key;
import agon.run.Run;
import agon.store.Owner;
import agon.store.Store;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RunCommandTest {
    @TempDir
    Path folder;

    private Agon.Result agon(Object... args) {
        List<Object> words = new ArrayList<>(List.of(args));
        words.addAll(List.of("--db", folder.resolve("agon.db")));
        return Agon.run(words.toArray());
    }

    private String script(String name, String body) throws IOException {
        return "exec:sh \"" + Files.writeString(folder.resolve(name), body) + "\"";
    }

    @Test
    void runAndReportGiveTheSameLeaderboardWithTheDocumentedFields() {
        JsonNode run = agon(
                        "run",
                        "-a",
                        "random",
                        "-a",
                        "Deep=alphabeta:depth=2",
                        "--rounds",
                        15,
                        "--seed",
                        1,
                        "--format",
                        "json")
                .json();
        assertThat(agon("report", "--format", "json").json()).isEqualTo(run);
        assertThat(run.get("status").asText()).isEqualTo("finished");
        assertThat(run.get("matches").asInt())
                .isEqualTo(run.get("planned").asInt())
                .isEqualTo(30);
        assertThat(run.has("sprt")).isFalse();
        JsonNode best = run.get("standings").get(0);
        assertThat(best.get("name").asText()).isEqualTo("Deep");
        assertThat(best.fieldNames())
                .toIterable()
                .contains(
                        "rank",
                        "played",
                        "wins",
                        "draws",
                        "losses",
                        "forfeits",
                        "meanScore",
                        "elo",
                        "eloLow",
                        "eloHigh",
                        "msPerMove");
        assertThat(best.get("meanDepth").asDouble()).isCloseTo(2, within(0.2));
    }

    @Test
    void ratingAnExportGivesTheTournamentsOwnRatings() throws IOException {
        JsonNode run = agon(
                        "run",
                        "--game",
                        "isolation:players=3,size=5x5",
                        "-a",
                        "random",
                        "-a",
                        "greedy",
                        "-a",
                        "random",
                        "--format",
                        "json")
                .json();
        Path export =
                Files.writeString(folder.resolve("export.jsonl"), agon("export").ok());
        JsonNode rated = Agon.run("rate", export, "--format", "json").json();
        assertThat(rated.fieldNames()).toIterable().containsExactly("standings");
        for (String field : List.of("elo", "eloLow")) {
            assertThat(rated.at("/standings/0/" + field).asDouble())
                    .isCloseTo(run.at("/standings/0/" + field).asDouble(), within(0.01));
        }
    }

    @Test
    void aGameOfPointsHasScoresAndTileRatesInsteadOfElo() {
        JsonNode best = agon(
                        "run",
                        "--game",
                        "2048",
                        "-a",
                        "random",
                        "-a",
                        "greedy:eval=score",
                        "--seed",
                        1,
                        "--format",
                        "json")
                .json()
                .at("/standings/0");
        assertThat(best.has("elo")).isFalse();
        assertThat(best.get("meanScore").asDouble())
                .isStrictlyBetween(
                        best.get("meanScoreLow").asDouble(),
                        best.get("meanScoreHigh").asDouble());
        assertThat(best.at("/reached/2048").asDouble(-1)).isZero();
        assertThat(best.at("/reached/128").asDouble()).isGreaterThan(0.8);
        List<JsonNode> matches = agon("export").jsonLines();
        assertThat(matches.get(0).at("/moves/0")).isEqualTo(matches.get(1).at("/moves/0"));
    }

    @Test
    void anAdversaryThatForfeitsRanksLast() throws IOException {
        String quitter = script("quit.sh", "echo '{\"type\":\"hello\",\"protocol\":1}'; read a; read b; read c");
        JsonNode report = agon(
                        "run",
                        "--game",
                        "2048:spawn=adversary",
                        "-a",
                        "random",
                        "-a",
                        "greedy:eval=score",
                        "-a",
                        "Quitter=" + quitter,
                        "--rounds",
                        2,
                        "--move-time",
                        "20s",
                        "--format",
                        "json")
                .json();
        assertThat(report.at("/adversaries/2/name").asText()).isEqualTo("Quitter");
        assertThat(report.at("/standings/2/name").asText()).isEqualTo("Quitter");
    }

    @Test
    void manyForfeitsAreSaidFirstWithTheirCauseAndStderr() throws IOException {
        String crasher = script(
                "crash.sh",
                "echo '{\"type\":\"hello\",\"protocol\":1}'; read a; read b; read c; echo 'no such key' >&2; exit 3");
        String table = agon("run", "-a", "random", "-a", "Mine=" + crasher, "--rounds", 1, "--move-time", "20s")
                .ok();
        assertThat(table)
                .startsWith("Mine forfeited 2 of 2 matches, all by crash")
                .contains("    no such key");
        assertThat(agon("report", "--format", "json")
                        .json()
                        .at("/standings/1/command")
                        .asText())
                .matches("/.*/sh .*crash.sh.*");
    }

    @Test
    void aProgramThatCannotStartStopsTheRunUnlessItIsSkipped() throws IOException {
        String broken = "Broken=" + script("broken.sh", "echo 'missing module' >&2");
        assertThat(agon("run", "-a", "random", "-a", "greedy", "-a", broken).refusal())
                .contains("Broken", "missing module");
        assertThat(folder.resolve("agon.db")).doesNotExist();
        Agon.Result skipped =
                agon("run", "-a", "random", "-a", "greedy", "-a", broken, "--skip-broken", "--format", "json");
        assertThat(skipped.json().get("standings").get(2).toString())
                .contains("Broken", "\"broken\"", "missing module");
        assertThat(skipped.err()).contains("Leaving out Broken");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--game=chess",
                "-a=id:eval=1+",
                "--rounds=x",
                "-a=remote:ann",
                "--schedule=ladder",
                "none.yaml",
                "--concurrency=0",
                "--rounds=1e7 --game=isolation:players=4"
            })
    void badInputLeavesNothingInTheStore(String options) {
        assertThat(agon(Stream.concat(Stream.of("run"), Stream.of(options.split(" ")))
                                .toArray())
                        .refusal())
                .startsWith("agon: ");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aDryRunSaysWhatItWouldPlay() {
        assertThat(agon("run", "-a", "random", "-a", "id", "--rounds", 1000, "--dry-run")
                        .ok())
                .contains("2000 matches", "min");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void readingCommandsDoNotCreateADatabase() {
        for (String command : List.of("report", "export", "resume")) {
            assertThat(agon(command).refusal()).contains("there is no database");
        }
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void namesStayTextInEveryFormat() {
        List<String> names = List.of("=1+1", "a,\"b\"|*c*", "<script>alert(1)</script>", "red\u001b[31m\nline", "棋手");
        List<Object> run = new ArrayList<>(List.of("run", "--game", "tictactoe", "--rounds", 1, "--format", "json"));
        names.forEach(name -> run.addAll(List.of("-a", name + "=random")));
        assertThat(agon(run.toArray()).json().get("standings").findValuesAsText("name"))
                .containsExactlyInAnyOrderElementsOf(names);
        assertThat(agon("report").ok()).contains("red?[31m?line", "棋手").doesNotContain("\u001b");
        assertThat(agon("report", "--format", "csv").ok()).hasLineCount(6).contains(",'=1+1,", ",\"a,\"\"b\"\"|*c*\",");
        assertThat(agon("report", "--format", "markdown").ok())
                .contains("&lt;script&gt;", "\\|\\*c\\*")
                .doesNotContain("<script>");
    }

    @Test
    void theScoresAgainstEachOpponentComeLastInCsv() {
        String csv = agon("run", "--seed=1", "-a=A=greedy", "-a=B=minimax:depth=1,eval=-improved", "--format=csv")
                .ok();
        assertThat(csv.lines().findFirst().orElseThrow()).contains(",budget,").endsWith(",vs A,vs B");
    }

    @ParameterizedTest
    @ValueSource(strings = {"remote:ann", "remote:*"})
    void aRemoteEntrantIsAnsweredWithTheServeCommand(String entrant) throws IOException {
        Path cup = Files.writeString(folder.resolve("cup.yaml"), "agents:\n  - random\n  - " + entrant);
        assertThat(agon("run", cup, "--host", "localhost").refusal())
                .contains("agon serve " + cup + " --db " + folder, " --host localhost");
    }

    @Test
    void aRunThatLeftAllPlayToWorkersCanBeResumedWithoutThem() {
        Draft draft = new Draft().set(Key.CONCURRENCY, "0").add("random").add("greedy");
        try (Store store = Store.open(folder.resolve("agon.db"))) {
            Run.create(store, new Definer(Catalog.bundled()).define(draft), Owner.RUN)
                    .close();
        }
        assertThat(agon("resume").ok()).contains("finished: 40 matches");
    }

    @Test
    void entrantsThatNeverCameAreLastInAKnockout() {
        Draft draft = new Draft().set(Key.SCHEDULE, "knockout").set(Key.ROUNDS, "1");
        List.of("Ada=random", "Bob=random", "greedy", "random", "alphabeta").forEach(draft::add);
        try (Store store = Store.open(folder.resolve("agon.db"))) {
            Run.create(store, new Definer(Catalog.bundled()).define(draft), Owner.RUN)
                    .close();
        }
        agon("withdraw", 1, "ADA").ok();
        agon("withdraw", 1, "Bob").ok();

        assertThat(agon("resume", "--format", "json").json().get("standings").findValuesAsText("name"))
                .endsWith("Ada", "Bob");
    }

    @Test
    void anSprtOfOneRoundOverAndOverGivesUp() {
        JsonNode test = agon(
                        "run",
                        "-a",
                        "alphabeta:depth=2",
                        "-a",
                        "alphabeta:depth=1",
                        "--opening-plies",
                        0,
                        "--sprt",
                        "0,10",
                        "--format",
                        "json")
                .json();

        assertThat(test.at("/sprt/verdict").asText()).isEqualTo("inconclusive");
        assertThat(test.get("matches").asInt()).isEqualTo(12);
        assertThat(test.get("remarks").toString()).contains("it needs more openings");
    }

    @Test
    void slidersAreComparedOnlyAgainstTheSameAdversaries() {
        List<Object> two = List.of(
                "run",
                "--game",
                "2048:spawn=adversary",
                "--rounds",
                5,
                "--seed",
                1,
                "--format",
                "json",
                "-a",
                "A=alphabeta:depth=2",
                "-a",
                "random");
        JsonNode pair = agon(two.toArray()).json().get("standings");
        assertThat(pair.findValuesAsText("name")).startsWith("A").contains("Reference");
        assertThat(pair.at("/0/beatsNext").asDouble()).isGreaterThan(0.9);

        JsonNode gauntlet = agon(Stream.concat(two.stream(), Stream.of("-a", "greedy", "--schedule", "gauntlet"))
                        .toArray())
                .json();
        assertThat(gauntlet.get("standings").findValuesAsText("name"))
                .hasSize(4)
                .contains("Reference");
        assertThat(gauntlet.findValues("group")).isEmpty();

        JsonNode three = agon(Stream.concat(two.stream(), Stream.of("-a", "B=alphabeta:depth=2"))
                        .toArray())
                .json();
        assertThat(three.get("standings").findValuesAsText("name")).endsWith("random");
        assertThat(three.at("/standings/1/beatsNext").asDouble()).isGreaterThan(0.9);
    }

    @Test
    void agentsThatDoNotVaryStillPlayDifferentMatchesAgainstAnAdversary() {
        agon(
                        "run",
                        "--game",
                        "2048:spawn=adversary",
                        "--rounds",
                        3,
                        "-a",
                        "alphabeta:depth=1",
                        "-a",
                        "alphabeta:depth=2")
                .ok();
        assertThat(agon("export").jsonLines())
                .extracting(match -> match.get("moves"))
                .doesNotHaveDuplicates();
    }

    @Test
    void theMedianOfTwoScoresIsTheirMean() {
        JsonNode best = agon("run", "--game", "2048", "--rounds", 2, "-a", "random", "-a", "greedy", "--format", "json")
                .json()
                .at("/standings/0");
        assertThat(best.at("/quantiles/10").asDouble())
                .isEqualTo(best.get("meanScore").asDouble());
    }

    @Test
    void aPlannerThatOftenGivesUpDoesNotLookCheap() {
        JsonNode planner = agon(
                        "run",
                        "--game",
                        "sliding",
                        "--seed",
                        1,
                        "--rounds",
                        20,
                        "--format",
                        "json",
                        "-a",
                        "astar:eval=misplaced,nodes=3000",
                        "-a",
                        "random")
                .json()
                .at("/standings/0");
        assertThat(planner.get("forfeits").asInt()).isGreaterThan(10);
        assertThat(planner.get("meanNodes").asDouble()).isBetween(1000.0, 3000.0);
    }

    @Test
    void oneRoundOfPointsIsSaidToShowNoSpread() {
        assertThat(agon("run", "--game", "2048", "-a", "random", "-a", "greedy", "--rounds", 1)
                        .ok())
                .contains("One round can't show how much scores vary");
    }

    @Test
    void splittingEveryRoundIsSaidInWords() {
        assertThat(agon("run", "--game", "tictactoe", "-a", "id:depth=9", "-a", "alphabeta:depth=9")
                        .ok())
                .contains("scored the same in every round");
    }

    @Test
    void closeNeighboursAreNamedWithTheRoundsThatWouldSeparateThem() {
        assertThat(agon("run", "-a", "A=greedy", "-a", "B=alphabeta:depth=2", "--rounds", 5, "--seed", 3)
                        .ok())
                .containsPattern("can't yet be told apart: about \\d+ more rounds");
    }

    @Test
    void everyExampleTournamentIsValid() throws IOException {
        try (Stream<Path> files = Files.list(Agon.ROOT.resolve("examples"))) {
            assertThat(files.filter(file -> file.toString().endsWith(".yaml")))
                    .hasSizeGreaterThan(2)
                    .allSatisfy(file -> {
                        Agon.Result plan = agon("run", file, "--dry-run");
                        assertThat(plan.out() + plan.err()).containsAnyOf(" matches of ", "agon serve");
                    });
        }
    }
}
