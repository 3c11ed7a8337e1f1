package agon.python;

import static org.assertj.core.api.Assertions.assertThat;

import agon.cli.Agon;
import agon.cli.Tools;
import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The adapters of docs/courses.md, on small stand-ins for each course's files. */
class CourseFilesTest {
    private static final Path FILES = Agon.ROOT.resolve("cli/src/test/resources/agon/python");

    @TempDir
    Path folder;

    @BeforeAll
    static void needPython() throws InterruptedException {
        Tools.require("python3");
    }

    @ParameterizedTest
    @CsvSource({
        "'', a1",
        "--score last_square, f5",
        "--player CustomPlayer, f5",
        "--player CustomPlayer --method minimax, b1",
        "--module competition_agent, a1",
        "--module competition_agent --score last_square, f5"
    })
    void aPlayerOfAindIsolationIsBuiltAsInTheCoursesTournament(String options, String firstMove) {
        String released = "exec:python3 -B '" + Agon.ROOT.resolve("examples/bots/udacity.py") + "' '"
                + FILES.resolve("student") + "' --board '" + FILES.resolve("udacity") + "' " + options;
        JsonNode match = play("isolation:size=6x5,piece=knight", "60s", released, "random");
        assertThat(match.get("reason").asText()).isEqualTo("rules");
        assertThat(match.at("/moves/0").asText()).isEqualTo(firstMove);
    }

    @Test
    void aQueuePlayerPlaysItsLastActionAndKeepsOnlyItsContext() {
        JsonNode match = play("isolation:size=11x9,piece=knight", "60s", adapter("later"), adapter("later"));
        assertThat(match.get("reason").asText()).isEqualTo("rules");
        assertThat(match.at("/moves/0").asText()).isEqualTo("k9");
    }

    @Test
    void aQueuePlayerThatNeverReturnsIsStoppedAtItsDeadline() {
        // One move takes a twelfth of this clock, which leaves the rest for a busy machine.
        Agon.run(
                        "run",
                        "--db",
                        database(),
                        "--game=isolation:size=11x9,piece=knight",
                        "--rounds=1",
                        "--opening-plies=0",
                        "--clock=2s+20ms",
                        "-aEndless=" + adapter("later") + " --player Endless",
                        "-arandom")
                .ok();
        assertThat(Agon.run("export", "--db", database()).jsonLines())
                .hasSize(2)
                .allMatch(match -> match.get("moves").size() > 3);
    }

    @Test
    void columbiasPlayerGetsItsGridAndTheClockThatPythonDropped() {
        JsonNode match = play("2048", "60s", adapter("columbia"));
        List<String> moves =
                match.get("moves").valueStream().map(JsonNode::asText).toList();
        assertThat(moves).contains("up", "down").doesNotContain("left", "right");
        assertThat(match.get("reason").asText()).isEqualTo("resign");
    }

    @ParameterizedTest
    @CsvSource({
        "later, plays only isolation:size=11x9",
        "columbia, plays only the slider of 2048",
        "student, name a folder that has it with --board",
        "udacity, has none of game_agent.py"
    })
    void aWrongGameOrAMissingFileIsExplained(String files, String advice) {
        assertThat(Agon.run("check", "--agent", adapter(files), "--move-time=60s")
                        .out())
                .contains(advice);
    }

    private static String adapter(String files) {
        return "exec:python3 -B -m agon.course '" + FILES.resolve(files) + "'";
    }

    private JsonNode play(String game, String time, String... players) {
        List<Object> words =
                new ArrayList<>(List.of("play", "--db", database(), "--game", game, "--move-time", time, "--seed", 1));
        for (String player : players) {
            words.add("-aP" + words.size() + "=" + player);
        }
        Agon.run(words.toArray()).ok();
        return Agon.run("replay", 1, "--db", database(), "--format=json").json();
    }

    private Path database() {
        return folder.resolve("agon.db");
    }
}
