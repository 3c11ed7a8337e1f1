package agon.plugin;

import static org.assertj.core.api.Assertions.assertThat;

import agon.cli.Agon;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Builds examples/plugin with the JDK's own tools, and uses it as a user would. */
class ExamplePluginTest {
    @TempDir
    static Path folder;

    private static Path jar = Path.of("");

    @BeforeAll
    static void build() throws IOException {
        jar = PluginJars.build(PluginJars.EXAMPLE, folder);
    }

    @Test
    void theGameConforms() {
        assertThat(Agon.run("conformance", "--plugin", jar, "--game", "nim").ok())
                .contains("nim:stones=21 conforms.");
    }

    @Test
    void aBundledAgentSolvesThePlugInsGame() {
        JsonNode answer = analyze("nim:stones=10", "alphabeta:depth=10", "");
        assertThat(answer.get("move").asText()).isEqualTo("2");
        assertThat(Agon.run("show", "--plugin", jar, "--game", "nim:stones=5", "--position", "ooo:1")
                        .ok())
                .contains("1  o o o . .", "Seat 1 to move: 1 2 3");
    }

    @Test
    void aTournamentRanksThePlugInsAgentAtThePlugInsGame() {
        JsonNode report = Agon.run(
                        "run",
                        "--plugin",
                        jar,
                        "--game",
                        "nim",
                        "-a",
                        "careful",
                        "-a",
                        "mcts:nodes=2000",
                        "-a",
                        "random",
                        "--seed",
                        1,
                        "--db",
                        folder.resolve("agon.db"),
                        "--format",
                        "json")
                .json();
        assertThat(report.at("/standings/2/name").asText()).isEqualTo("random");
    }

    @Test
    void aRebuiltPlugInIsAChangeOfJustWhatItImplements() throws IOException, SQLException {
        Path db = folder.resolve("rebuilt.db");
        Agon.run(
                        "run",
                        "--plugin",
                        jar,
                        "--db",
                        db,
                        "--rounds=1",
                        "--nodes=50",
                        "-a",
                        "careful",
                        "-a",
                        "Shy=greedy:eval=2*shadow",
                        "-a",
                        "random")
                .ok();
        try (Connection other = DriverManager.getConnection("jdbc:sqlite:" + db);
                Statement statement = other.createStatement()) {
            statement.execute("UPDATE tournaments SET finished = 0");
        }
        Path rebuilt = folder.resolve("rebuilt.jar");
        PluginJars.tool(
                "jar",
                "-cf",
                rebuilt,
                "-C",
                PluginJars.EXAMPLE.resolve("resources"),
                ".",
                "-C",
                folder.resolve("classes"),
                ".");
        Path changed = Files.copy(rebuilt, folder.resolve("changed.jar"));
        PluginJars.tool("jar", "-uf", changed, "-C", PluginJars.EXAMPLE, "java/example/Nim.java");
        assertThat(Agon.run("resume", "--plugin", changed, "--db", db).refusal())
                .contains("the plug-in my plugin.jar changed", "careful", "Shy")
                .doesNotContain("random");
        assertThat(Agon.run("resume", "--plugin", rebuilt, "--db", db).ok()).doesNotContain("changed");
    }

    @Test
    void thePlugInsAgentPlaysABundledGame() {
        assertThat(analyze("tictactoe", "careful", "a1,b2,b1").get("move").asText())
                .isEqualTo("c1");
    }

    @Test
    void thePlugInsHeuristicsStandAloneOrInAFormula() {
        double shadow =
                analyze("isolation", "greedy:eval=shadow", "a1,d3").get("value").asDouble();
        assertThat(analyze("isolation", "greedy:eval=2*shadow", "a1,d3")
                        .get("value")
                        .asDouble())
                .isEqualTo(2 * shadow);
        assertThat(analyze("isolation", "greedy:eval=tempo", "a1,d3")
                        .get("value")
                        .asDouble())
                .isNegative();
        assertThat(Agon.run("list", "heuristics", "--plugin", jar).ok()).contains("shadow", "tempo");
    }

    @Test
    void aFileThatIsNoPlugInIsRefused() throws IOException {
        Path text = Files.writeString(folder.resolve("notes.jar"), "notes");
        assertThat(Agon.run("list", "games", "--plugin", text).refusal()).contains("notes.jar is not a jar");

        Path unregistered = folder.resolve("classes.jar");
        PluginJars.tool("jar", "-cf", unregistered, "-C", folder.resolve("classes"), ".");
        assertThat(Agon.run("list", "games", "--plugin", unregistered).refusal())
                .contains("META-INF/services");

        Path empty = folder.resolve("services.jar");
        PluginJars.tool("jar", "-cf", empty, "-C", PluginJars.EXAMPLE.resolve("resources"), ".");
        assertThat(Agon.run("list", "games", "--plugin", empty).refusal()).contains("example.NimType not found");
    }

    private static JsonNode analyze(String game, String agent, String moves) {
        return Agon.run(
                        "analyze",
                        "--plugin",
                        jar,
                        "--game",
                        game,
                        "--agent",
                        agent,
                        "--moves",
                        moves,
                        "--format",
                        "json")
                .json();
    }
}
