package agon.command;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import agon.cli.Agon;
import agon.cli.Tools;
import agon.store.Logs;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a program writes, in every command that shows it. */
class LogsCommandTest {
    private static final String TALKING =
            "exec:python3 '" + Agon.ROOT.resolve("cli/src/test/resources/agon/command/talking.py") + "'";

    @TempDir
    Path folder;

    @BeforeEach
    void needsPython() throws InterruptedException {
        Tools.require("python3");
    }

    @Test
    void aLogIsShownLiveInAReplayAndByItself() {
        String live = agon("play", "-g", "tictactoe", "-a", "A=" + TALKING, "-a", "B=" + TALKING, "--move-time", "60s")
                .ok();
        assertThat(live)
                .containsSubsequence(
                        "A | I like    a1?[2J\nA | 9 to choose from\n1. A: a1", "B | I like    b1", "2. B: b1");
        assertThat(agon("replay", 1).ok().replaceAll("[\\d.]+ ms", "")).isEqualTo(live.replaceAll("[\\d.]+ ms", ""));
        assertThat(agon("replay", 1, "--last", 1).ok())
                .contains("A | 3 to choose from\n7. A: a3")
                .doesNotContain("6. B", "B |");

        JsonNode log = agon("logs", 1, "--player", "B", "--format", "json").json();
        assertThat(log.findValuesAsText("ply")).containsExactly("1", "3", "5");
        assertThat(log.get(0).toString())
                .isEqualTo("{\"ply\":1,\"seat\":1,\"text\":\"I like\\tb1\\u001B[2J\\n8 to choose from\"}");
        assertThat(agon("logs", 1).ok()).startsWith("move 1 (A): a1\n  I like    a1?[2J\n");
        assertThat(agon("logs", 1, "--player", "C").refusal()).contains("player");
        assertThat(agon("logs", 2).refusal()).contains("has no match 2");
    }

    @Test
    void aFloodStaysWithinTheQuotaAndABackupKeepsWhatDeleteRemoves() throws IOException {
        agon(
                        "run",
                        "-a",
                        "Loud=" + TALKING + " 30000",
                        "-a",
                        "random",
                        "--rounds",
                        15,
                        "--move-time",
                        "60s",
                        "--concurrency",
                        1,
                        "--seed",
                        1)
                .ok();
        Path db = folder.resolve("agon.db");
        assertThat(Files.size(db)).isBetween(Logs.QUOTA * 3L / 4, Logs.QUOTA + 512 * 1024L);
        assertThat(agon("logs", 1).err()).contains("4 MiB");
        assertThat(agon("export", "--details").ok()
                        + agon("report", "--format", "html").ok())
                .doesNotContain("xxxx");

        Path copy = folder.resolve("copy.db");
        agon("backup", copy).ok();
        agon("delete", 1).ok();
        assertThat(Files.readString(db, ISO_8859_1)).doesNotContain("xxxx");
        assertThat(Agon.run("logs", 30, "--db", copy).ok()).contains("bytes left out", "I like");
    }

    @Test
    void analyzeAsksAProgramAndShowsItsLog() {
        JsonNode answer = agon(
                        "analyze",
                        "-g",
                        "tictactoe",
                        "--moves",
                        "a1,b1",
                        "-a",
                        TALKING,
                        "--move-time",
                        "60s",
                        "--format",
                        "json")
                .json();
        assertThat(answer.get("move").asText()).isEqualTo("c1");
        assertThat(answer.get("depth").asInt()).isEqualTo(3);
        assertThat(answer.get("log").asText()).contains("I like\tc1", "7 to choose from");
        assertThat(agon("analyze", "-a", TALKING + " nonsense").refusal()).contains("ValueError");
        assertThat(agon("analyze", "-a", TALKING, "--trace").refusal()).contains("no tree");
    }

    private Agon.Result agon(Object... words) {
        return Agon.run(Stream.concat(Stream.of(words), Stream.of("--db", folder.resolve("agon.db")))
                .toArray());
    }
}
