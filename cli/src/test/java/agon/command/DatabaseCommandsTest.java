package agon.command;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import agon.cli.Agon;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Copying, deleting from and losing a database. */
class DatabaseCommandsTest extends Workbench {
    private static final String ENDLESS = "game: tictactoe\nrounds: 5000000\nagents: [random, greedy]";

    private JsonNode play(int rounds) {
        return agon(
                        "run",
                        "--game",
                        "tictactoe",
                        "-a",
                        "random",
                        "-a",
                        "greedy",
                        "--rounds",
                        rounds,
                        "--format",
                        "json")
                .json();
    }

    @Test
    void aBackupIsWholeDuringPlayAndAfterAKill() throws Exception {
        start(Agon.process("run", write("cup.yaml", ENDLESS)));
        awaitMatches(1, 10);
        Path during = folder.resolve("it's a copy?.db");
        agon("backup", during).ok();
        killAll();
        Path after = folder.resolve("after.db");
        agon("backup", after).ok();

        JsonNode report = Agon.run("report", "--db", during, "--format", "json").json();
        assertThat(report.get("matches").asInt()).isGreaterThanOrEqualTo(10);
        assertThat(Agon.run("export", "--db", during).ok())
                .hasLineCount(report.get("matches").asInt());
        assertThat(Agon.run("export", "--db", after).ok())
                .isEqualTo(agon("export").ok());
        assertThat(agon("backup", db()).refusal()).contains("exists already");
        assertThat(agon("backup", folder.resolve("nowhere/a.db")).refusal()).contains("nowhere");
        assertThat(agon("delete", 1).refusal()).contains("not finished");
        agon("delete", 1, "--unfinished").ok();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void deletingFreesTheSpaceAndTheIdWhileAServerRuns(boolean isOlderFile) throws Exception {
        if (isOlderFile) {
            Files.copy(Path.of("src/test/resources/stored/format-2.db"), db());
        } else {
            play(1);
        }
        String kept = agon("export", 1).ok();
        play(5000);
        long match = agon("export", 2).jsonLines().get(0).get("match").asLong();
        JsonNode server = serve();
        for (String path : new String[] {"/api/tournaments/2", "/data/bots?name=greedy", "/data/matches/" + match}) {
            assertThat(get(server, path).statusCode()).isEqualTo(200);
        }
        long before = Files.size(db());

        agon("delete", 2).ok();
        assertThat(Files.size(db()) + Files.size(folder.resolve("agon.db-wal"))).isLessThan(before / 5);
        assertThat(play(1).get("id").asInt()).isEqualTo(3);
        for (String path : new String[] {"/api/tournaments/2", "/data/tournaments/2", "/data/matches/" + match}) {
            assertThat(get(server, path).statusCode()).as(path).isEqualTo(404);
        }
        assertThat(agon("export", 1).ok()).isEqualTo(kept);
        assertThat(agon("delete", 2).refusal()).contains("no tournament 2");
    }

    @Test
    void aRunStopsWhenItsDatabaseIsDeleted() throws Exception {
        start(Agon.process("run", write("cup.yaml", ENDLESS)));
        awaitMatches(1, 1);
        assertThat(agon("delete", 1, "--unfinished").refusal()).contains("is running");
        Files.delete(db());
        assertThat(process.waitFor()).isEqualTo(1);
        assertThat(err()).contains("deleted or replaced").doesNotContain("are stored", "\tat ");
        assertThat(db()).doesNotExist();
    }

    @Test
    void aServerSendsNoEndOnceItsDatabaseIsDeletedAndNoSecondServerMayShareIt() throws Exception {
        URI bots = URI.create(serve().get("botUrl").asText());
        assertThat(agon("serve", "--port=0", "--bot-port=0").refusal()).contains("another server");
        try (Socket socket = new Socket(bots.getHost(), bots.getPort())) {
            String seek = "{'type':'hello','protocol':1}\n{'type':'seek','game':'tictactoe','opponent':'random'}\n";
            socket.getOutputStream().write(seek.replace('\'', '"').getBytes(UTF_8));
            BufferedReader in = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8));
            JsonNode turn = in.lines()
                    .map(Agon::parse)
                    .filter(message -> message.has("legal"))
                    .findFirst()
                    .orElseThrow();
            Files.delete(db());
            socket.getOutputStream().write(("{\"type\":\"resign\",\"id\":" + turn.get("id") + "}\n").getBytes(UTF_8));
            assertThat(in.lines()).noneMatch(line -> line.contains("\"end\""));
        }
        assertThat(process.waitFor()).isEqualTo(1);
        assertThat(err()).contains("deleted or replaced");
    }

    @Test
    void aHostedTournamentsFailedWriteStopsTheServer() throws Exception {
        play(1);
        execute("CREATE TRIGGER broken BEFORE INSERT ON results BEGIN SELECT raise(FAIL, 'the disk is on fire'); END");
        start(server(write("cup.yaml", ENDLESS)));
        assertThat(process.waitFor()).isEqualTo(1);
        assertThat(err()).contains("the disk is on fire");
    }
}
