package agon.command;

import static org.assertj.core.api.Assertions.assertThat;

import agon.cli.Agon;
import agon.cli.Tools;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InitCommandTest {
    @TempDir
    Path folder;

    private int runs;

    @ParameterizedTest
    @CsvSource({"python,python3,true", "java,java,true", "cpp,g++,false", "javascript,node,false"})
    void aStarterPlaysByTheRulesAndRepeatsWithTheSeed(String language, String tool, boolean searches)
            throws InterruptedException {
        Tools.require(tool);
        String agent = init(language, "tictactoe");
        List<JsonNode> matches = play("tictactoe", agent, 3);
        assertThat(matches)
                .hasSize(6)
                .allMatch(match -> match.get("reason").asText().equals("rules"));
        assertThat(movesOf(play("tictactoe", agent, 3))).containsExactlyInAnyOrderElementsOf(movesOf(matches));
        if (searches) {
            // The opponent is perfect, so only a search that is right draws every match.
            assertThat(matches).allMatch(match -> match.at("/scores/0").asDouble() == 0.5);
        } else {
            assertThat(matches.stream()
                            .filter(match -> match.at("/players/0").asText().equals("Mine"))
                            .map(match -> match.at("/moves/0"))
                            .distinct())
                    .hasSizeGreaterThan(1);
        }
    }

    @ParameterizedTest
    @CsvSource({"'isolation:size=3x2,slip=0.2'", "'isolation:size=4x3,players=3,piece=knight'", "jugs"})
    void thePythonStarterPlaysOtherKindsOfGame(String game) throws InterruptedException {
        Tools.require("python3");
        assertThat(Agon.run("check", "--game", game, "--move-time=60s", "--agent", init("python", game))
                        .ok())
                .contains("ready to play")
                .doesNotContain("warning");
    }

    @Test
    void the2048StarterMakesThe2048ThatIsThere() throws InterruptedException {
        Tools.require("python3");
        // Only the two largest merges are in reach, so the match is short.
        String position = "1024,512,512,8/2,256,64,16/128,32,128,32/16,64,16,64";
        Path database = folder.resolve("agon.db");
        String agent = init("python", "2048");
        Path bot = folder.resolve("it's mine/bot.py");
        assertThat(bot).content().contains("expectimax");
        Agon.run("play", "--db", database, "-g2048", "--position", position, "--move-time=60s", "--seed=1", "-a", agent)
                .ok();
        JsonNode match =
                Agon.run("replay", 1, "--db", database, "--format=json").json();
        assertThat(match.get("reason").asText()).isEqualTo("rules");
        assertThat(match.at("/scores/0").asDouble()).isGreaterThanOrEqualTo(1024 + 2048);
    }

    @Test
    void aStudentsWorkIsNeverOverwritten() throws IOException {
        Path bot = Files.writeString(folder.resolve("bot.py"), "mine");
        assertThat(Agon.run("init", folder).refusal()).contains("exists already");
        assertThat(Agon.run("init", bot).refusal()).contains("can't be written");
        assertThat(Agon.run("init", folder.resolve("new"), "--game", "chess").refusal())
                .contains("chess");
        assertThat(folder.resolve("new")).doesNotExist();
        assertThat(bot).hasContent("mine");
    }

    /** Writes and builds a starter, and returns its spec. */
    private String init(String language, String game) throws InterruptedException {
        JsonNode starter = Agon.run(
                        "init", folder.resolve("it's mine"), "--language", language, "--game", game, "--format=json")
                .json();
        if (starter.hasNonNull("build")) {
            assertThat(Tools.run("sh", "-c", starter.get("build").asText() + " -O0 -Wall -Wextra -Werror"))
                    .isZero();
        }
        return starter.get("agent").asText();
    }

    private List<JsonNode> play(String game, String agent, int rounds) {
        Path database = folder.resolve(++runs + ".db");
        Agon.run(
                        "run",
                        "--db=" + database,
                        "--game=" + game,
                        "--rounds=" + rounds,
                        "--seed=1",
                        "--opening-plies=0",
                        "--move-time=60s",
                        "--concurrency=1",
                        "-aMine=" + agent,
                        "-aalphabeta:depth=9")
                .ok();
        return Agon.run("export", "--db", database).jsonLines();
    }

    private static List<JsonNode> movesOf(List<JsonNode> matches) {
        return matches.stream().map(match -> match.get("moves")).toList();
    }
}
