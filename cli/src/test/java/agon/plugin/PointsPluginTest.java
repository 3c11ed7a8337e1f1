package agon.plugin;

import static org.assertj.core.api.Assertions.assertThat;

import agon.cli.Agon;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A plug-in's game of points, which is unlike any bundled one: its points only fall. */
class PointsPluginTest {
    @TempDir
    static Path folder;

    private static Path jar = Path.of("");

    @BeforeAll
    static void build() throws IOException {
        jar = PluginJars.build(PluginJars.TOLL, folder);
    }

    @Test
    void itsOwnRosterPlaysWhenNoAgentIsNamed() {
        JsonNode standings = run("toll4").get("standings");
        assertThat(standings.findValuesAsText("name")).containsExactlyInAnyOrder("Lucky", "Thrifty");
        assertThat(standings.findValuesAsText("played")).containsOnly("3");
    }

    @Test
    void itConformsInEveryVariantThatItLists() {
        assertThat(Agon.run("conformance", "--plugin", jar, "--game", "toll4").ok())
                .hasLineCount(2)
                .contains("seats=1", "seats=2")
                .doesNotContain("does not");
    }

    @Test
    void aFaultInItsRulesIsNamedAndFailsTheCommand() {
        Agon.Result result = Agon.run("conformance", "--plugin", jar, "--game", "toll4:undo=false");
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.out()).contains("does not conform", "undo: playing on and undoing");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"seats=1 | -15", "seats=2 | -15", "seats=3 | -15", "purse=100 | 85"})
    void aForfeitScoresAsTheWorstWayOfPlayingOn(String options, double worst) {
        run("toll4:" + options, "-a", "quitter", "-a", "random", "-a", "mcts:nodes=50", "--rounds", 1);
        assertThat(Agon.run("export", "--db", database()).jsonLines())
                .filteredOn(match -> match.path("faults").size() > 0)
                .isNotEmpty()
                .allSatisfy(match -> assertThat(match.get("scores")
                                .get(match.at("/faults/0/seat").asInt())
                                .asDouble())
                        .isEqualTo(worst));
    }

    /** With 40 turns there are far too many ways of playing on to find the worst. */
    @ParameterizedTest
    @ValueSource(strings = {"turns=3", "turns=40", "turns=40,purse=500", "turns=40,seats=2", "turns=40,seats=3"})
    void alwaysResigningRanksLastOnTheOneLeaderboard(String options) throws IOException {
        JsonNode report = run("toll4:" + options, "-a", "quitter", "-a", "random", "-a", "greedy", "--rounds", 3);
        assertThat(report.get("standings").findValuesAsText("name")).containsExactly("greedy", "random", "quitter");
        assertThat(report.has("adversaries")).isFalse();

        JsonNode withoutPlugin =
                Agon.run("report", "--db", database(), "--format", "json").json();
        assertThat(withoutPlugin.get("standings")).isEqualTo(report.get("standings"));
        Path export = Files.writeString(
                folder.resolve("export.jsonl"),
                Agon.run("export", "--db", database()).ok());
        assertThat(Agon.run("rate", export, "--plugin", jar, "--format", "json")
                        .json()
                        .get("standings")
                        .findValuesAsText("name"))
                .containsExactly("greedy", "random", "quitter");
    }

    @Test
    void itGetsItsOwnMilestonesAndTheUsualTime() {
        JsonNode report = run("toll4", "-a", "mcts", "-a", "random", "--rounds", 1);
        assertThat(report.at("/standings/0/reached").toString()).isEqualTo("{\"9\":1.0}");
        assertThat(Agon.run("report", "--db", database()).ok())
                .contains("≥9", "-3.00", "100ms")
                .doesNotContain("2048");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void aTuningLearnsToPayLess(int seats) {
        JsonNode tuning = Agon.run(
                        "tune",
                        "--plugin",
                        jar,
                        "--game",
                        "toll4:turns=20,seats=" + seats,
                        "--agent",
                        "greedy:eval={-0.05:-1..1}*points",
                        "--opening-plies",
                        10,
                        "--budget",
                        300,
                        "--seed",
                        1,
                        "--db",
                        database(),
                        "--format",
                        "json")
                .json()
                .get("tuning");
        assertThat(tuning.at("/weights/0/value").asDouble()).isPositive();
        assertThat(tuning.get("improved").asBoolean()).isTrue();
    }

    @Test
    void itsTrainerRunsWithItsOwnOptionAndGoesOnFromACheckpoint() {
        Path file = folder.resolve("count");
        for (int games : new int[] {10, 25}) {
            Agon.run("train", "--plugin", jar, "--eval", "counting", "--step", 3, "--games", games, "--out", file)
                    .ok();
            assertThat(file).hasContent(String.valueOf(3 * games));
        }
    }

    private static JsonNode run(String game, Object... more) {
        Stream<Object> usual =
                Stream.of("run", "--plugin", jar, "--game", game, "--seed", 1, "--db", database(), "--format", "json");
        return Agon.run(Stream.concat(usual, Stream.of(more)).toArray()).json();
    }

    private static Path database() {
        return folder.resolve("agon.db");
    }
}
