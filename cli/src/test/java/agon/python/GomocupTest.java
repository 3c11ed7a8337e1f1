package agon.python;

import static org.assertj.core.api.Assertions.assertThat;

import agon.cli.Agon;
import agon.cli.Tools;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The adapter for Gomocup engines, with a mock that fails on anything that real engines would misread. */
class GomocupTest {
    @TempDir
    Path folder;

    @BeforeAll
    static void needPython() throws InterruptedException {
        Tools.require("python3");
    }

    @ParameterizedTest
    @CsvSource({"15x15, 0, restarts deaf", "9x6, 3, ''"})
    void anEnginePlaysSeveralMatchesFromBothSeats(String size, int openingPlies, String quirks) {
        Path database = folder.resolve("agon.db");
        Agon.run(
                        "run",
                        "--db",
                        database,
                        "--game=tictactoe:k=5,size=" + size,
                        "--rounds=2",
                        "--concurrency=1",
                        "--opening-plies=" + openingPlies,
                        "--move-time=60s",
                        "-aMock=" + adapter(quirks),
                        "-arandom")
                .ok();

        assertThat(Agon.run("export", "--db", database).jsonLines())
                .hasSize(4)
                .allSatisfy(match -> assertThat(match.get("reason").asText()).isEqualTo("rules"));
    }

    @ParameterizedTest
    @CsvSource({"connect4, plays only five in a row", "'tictactoe:size=20x20,k=5', ERROR unsupported size"})
    void aGameThatTheEngineCannotPlayIsExplained(String game, String advice) {
        assertThat(Agon.run("check", "--agent", adapter(""), "--game", game, "--move-time=60s")
                        .out())
                .contains(advice);
    }

    private static String adapter(String quirks) {
        return "exec:python3 -B '" + Agon.ROOT.resolve("examples/bots/gomocup.py") + "' --info max_node=7 python3 '"
                + Agon.ROOT.resolve("cli/src/test/resources/agon/python/gomocup_engine.py") + "' " + quirks;
    }
}
