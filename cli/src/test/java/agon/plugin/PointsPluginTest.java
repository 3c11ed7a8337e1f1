package agon.plugin;

import static org.assertj.core.api.Assertions.assertThat;

import agon.cli.Agon;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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

    private static JsonNode run(String game, Object... more) {
        Stream<Object> usual =
                Stream.of("run", "--plugin", jar, "--game", game, "--seed", 1, "--db", database(), "--format", "json");
        return Agon.run(Stream.concat(usual, Stream.of(more)).toArray()).json();
    }

    private static Path database() {
        return folder.resolve("agon.db");
    }
}
