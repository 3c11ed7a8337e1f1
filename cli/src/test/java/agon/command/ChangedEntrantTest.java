package agon.command;

import static org.assertj.core.api.Assertions.assertThat;

import agon.cli.Agon;
import agon.cli.Tools;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.codec.digest.DigestUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Two versions of a player are never rated as one without a word. */
class ChangedEntrantTest extends Workbench {
    /** With STALL set, it never moves after its second match. It writes a table as it plays, and one as it exits. */
    private static final String BOT = """
            import json, os, sys, time
            import helper
            weights = open("weights.json").read()
            print("started", file=open("starts.txt", "a"))
            print(json.dumps({"type": "hello", "protocol": 1}), flush=True)
            ended = 0
            for message in map(json.loads, sys.stdin):
                if message["type"] == "turn" and not (ended == 2 and "STALL" in os.environ):
                    print(time.time(), file=open("learnt.txt", "w"))
                    print(json.dumps({"type": "move", "id": message["id"], "move": message["legal"][0]}), flush=True)
                ended += message["type"] == "end"
            if "SAVE" in os.environ:
                print(time.time(), file=open("saved.txt", "w"))
            """;

    @BeforeEach
    void writeTheTournament() throws IOException, InterruptedException {
        Tools.require("python3");
        write("bot.py", BOT);
        write("run.sh", "exec python3 bot.py");
        for (String name : List.of("helper.py", "weights.json", "learnt.txt", "saved.txt", "report.txt", "plot.py")) {
            write(name, "1");
        }
        write(
                "cup.yaml",
                "game: tictactoe\nrounds: 3\nmove-time: 60s\nconcurrency: 1\nagents: {Mine: 'exec:sh run.sh', Other: random}");
    }

    private static ProcessBuilder stalling(ProcessBuilder command) {
        command.environment().put("STALL", "1");
        return command;
    }

    private void playTwoMatchesAndKill(ProcessBuilder command) throws IOException, InterruptedException {
        start(stalling(command));
        awaitMatches(1, 2);
        killAll();
    }

    private static JsonNode mine(JsonNode report) {
        return report.get("standings").findParents("fingerprint").get(0);
    }

    @Test
    void whatAProgramWritesAndWhatLiesBesideItAreNoChange() throws Exception {
        playTwoMatchesAndKill(Agon.process("run", "cup.yaml"));
        write("report.txt", agon("report").ok());
        write("plot.py", "2");
        write("new.py", "3");
        JsonNode report = agon("resume", "--format", "json").json();
        assertThat(report.get("matches").asInt()).isEqualTo(6);
        assertThat(report.get("warnings")).isEmpty();
        assertThat(mine(agon("run", folder.resolve("cup.yaml"), "--format", "json")
                                .json())
                        .get("fingerprint"))
                .isEqualTo(mine(report).get("fingerprint"));
    }

    @Test
    void whatAProgramSavesAsItExitsIsNoChange() throws Exception {
        ProcessBuilder run = Agon.process("run", "cup.yaml");
        run.environment().put("SAVE", "1");
        start(run);
        assertThat(process.waitFor()).isZero();
        assertThat(folder.resolve("saved.txt")).content().isNotEqualTo("1");
        execute("UPDATE tournaments SET finished = 0");
        assertThat(agon("resume").ok()).doesNotContain("changed");
    }

    @Test
    void aChangeBehindAScriptIsRefusedByNameAndOnceAcceptedIsInEveryReport() throws Exception {
        playTwoMatchesAndKill(Agon.process("run", "cup.yaml"));
        JsonNode before = mine(agon("report", "--format", "json").json());
        for (String name : List.of("weights.json", "helper.py")) {
            write(name, "2");
            assertThat(agon("resume").refusal())
                    .contains(name + " changed", "Mine", "--accept-changes")
                    .doesNotContain("Other");
            write(name, "1");
        }
        write("helper.py", "2");
        JsonNode after =
                mine(agon("resume", "--accept-changes", "--format", "json").json());
        assertThat(after.get("fingerprint")).isNotEqualTo(before.get("fingerprint"));
        assertThat(after.get("changedAfter").asInt()).isEqualTo(2);
        assertThat(agon("report").ok()).contains("helper.py");
        assertThat(agon("report", "--format", "csv").ok()).contains("changedAfter");
        assertThat(agon("report", "--format", "html").ok()).contains("mix two versions of Mine");
    }

    @Test
    void aRestartedServerWaitsToBeToldAndShowsThePublicNoPath() throws Exception {
        playTwoMatchesAndKill(server("cup.yaml", "--concurrency=1"));
        write("helper.py", "2");
        assertThat(serve("cup.yaml").at("/tournaments/0/status").asText()).isEqualTo("interrupted");
        assertThat(err()).contains("helper.py changed", "Mine", "--accept-changes");
        killAll();
        JsonNode server = serve("cup.yaml", "--accept-changes");
        awaitMatches(1, 6);
        assertThat(get(server, "/api/tournaments/1").body())
                .contains("mix two versions of Mine")
                .doesNotContain("helper.py", folder.toString());
    }

    @Test
    void afterAnUpgradeALadderGoesOnAndSaysSoButATournamentAsks() throws Exception {
        write("ladder.yaml", "game: tictactoe\nschedule: ladder\nrounds: 1\nagents: [random, greedy]");
        // The cup can play two matches before the ladder is open, which the server's first line waits for.
        serve(stalling(server("cup.yaml", "ladder.yaml", "--concurrency=1")));
        awaitMatches(1, 2);
        killAll();
        execute("UPDATE fingerprints SET digest = 'older' WHERE part = 'Agon itself'");
        JsonNode server = serve("cup.yaml", "ladder.yaml");
        assertThat(server.get("tournaments").findValuesAsText("status")).containsExactly("interrupted", "running");
        assertThat(get(server, "/api/ladders/2").body()).contains("Agon itself changed");
        assertThat(agon("resume", 1).refusal())
                .contains("Agon itself changed", "Other")
                .doesNotContain("Mine");
        assertThat(agon("resume", 1, "--accept-changes").ok()).contains("finished: 6 matches");
    }

    @Test
    void theDigestsOfTheSecondFormatStillCount() throws Exception {
        Files.copy(Path.of("src/test/resources/stored/format-2.db"), db());
        String script = folder.resolve("bot.py").toString();
        execute("UPDATE tournaments SET finished = 0, rounds = 2; DELETE FROM files;"
                + "UPDATE entrants SET spec = 'exec:python3 bot.py', time = 6e10, folder = '" + folder
                + "' WHERE number = 1;"
                + "INSERT INTO files VALUES (1, '" + script + "', '" + DigestUtils.sha256Hex(BOT) + "')");
        write("bot.py", BOT + "# stronger");
        assertThat(agon("resume").refusal()).contains(script + " changed", "Quitter");
        write("bot.py", BOT);
        assertThat(agon("resume").ok()).contains("finished: 4 matches");
    }

    @Test
    void theSameTextInTwoFoldersIsTwoTournamentsAndARestartBeginsNothing() throws Exception {
        String cup = "game: tictactoe\nrounds: 1\nmove-time: 60s\nagents-from: submissions/*\nsandbox: off";
        String bot = Files.readString(Agon.ROOT.resolve("examples/bots/bot.py"));
        for (String student :
                List.of("mon/submissions/ada", "mon/submissions/bob", "tue/submissions/cy", "tue/submissions/di")) {
            write(student + "/bot.py", bot);
        }
        write("mon/cup.yaml", cup);
        write("tue/cup.yaml", cup);
        assertThat(serve("mon/cup.yaml", "tue/cup.yaml").get("tournaments").findValuesAsText("id"))
                .containsExactly("1", "2");
        awaitMatches(2, 2);
        assertThat(agon("report", 2).ok()).contains("cy", "di");
        killAll();
        // Format 2 knew only the values, and so only Monday's tournament. A submission has also come late.
        execute("DELETE FROM served_files WHERE tournament = 2; UPDATE served_files SET folder = ''");
        write("mon/submissions/late/bot.py", bot);
        for (int restart = 0; restart < 2; restart++) {
            assertThat(serve("tue/cup.yaml", "mon/cup.yaml").get("tournaments").findValuesAsText("id"))
                    .containsExactly("3", "1");
            killAll();
        }
    }
}
