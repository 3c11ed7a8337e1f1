package agon.command;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import agon.cli.Agon;
import agon.cli.Tools;
import agon.store.Store;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code serve} in a process of its own, with real signals. */
class ServeCommandTest {
    @TempDir
    Path folder;

    private final List<Process> started = new ArrayList<>();
    private Process server;
    private JsonNode urls;

    @AfterEach
    void endProcesses() throws InterruptedException {
        for (Process process : started) {
            process.destroyForcibly().waitFor();
        }
    }

    @Test
    void aClassGoesFromRosterToResultsWithThePythonBot() throws Exception {
        Tools.require("python3");
        Files.writeString(folder.resolve("roster.csv"), "Name,Email\nAda L,a@example.org\nGrace,g@example.org\n");
        List<String> tokens = Agon.run("bots", "import", folder.resolve("roster.csv"), "--db", db(), "--format", "json")
                .json()
                .findValuesAsText("token");
        String admin = Agon.run("bots", "add", "--admin", "teacher", "--db", db(), "--format", "json")
                .json()
                .at("/0/token")
                .asText();
        serve();
        for (String game : List.of("tictactoe", "isolation", "2048")) {
            Process guest = python("", "guest", game);
            assertThat(guest.inputReader().lines()).hasSize(4).allMatch(line -> line.endsWith("(rules)"));
        }
        for (String token : tokens) {
            python(token);
        }
        Path cup = Files.writeString(folder.resolve("cup.yaml"), "game: tictactoe\nagents:\n  - remote:*\n  - gredy\n");
        String url = urls.get("url").asText();
        assertThat(Agon.run("run", cup, "--server", url, "--token", tokens.get(0))
                        .refusal())
                .contains("--admin");
        assertThat(Agon.run("run", cup, "--server", url, "--token", admin).refusal())
                .contains("cup.yaml, line 4");
        Files.writeString(cup, "game: tictactoe\nmove-time: 60s\nagents:\n  - remote:*\n");
        JsonNode report = Agon.run(
                        "run",
                        cup,
                        "--server",
                        url,
                        "--token",
                        admin,
                        "--rounds",
                        2,
                        "-a",
                        "random",
                        "--format",
                        "json")
                .json();
        assertThat(report.get("status").asText()).isEqualTo("finished");
        assertThat(report.get("standings").findValuesAsText("played")).containsExactly("8", "8", "8");
        assertThat(Agon.run("report", "--db", db(), "--format", "csv").ok())
                .contains("Ada L,a@example.org,8,", "Grace,g@example.org,8,");
        Function<String, Agon.Result> hosted = options ->
                Agon.run((Object[]) ("run --seed 1 --server " + url + " --token " + admin + " " + options).split(" "));
        assertThat(hosted.apply("-a greedy -a random --sprt 0,50 --gate").status())
                .isZero();
        assertThat(hosted.apply("-a random -a greedy --sprt 0,50 --gate").status())
                .isEqualTo(3);
        assertThat(hosted.apply("-a greedy -b random --rounds 2").ok()).contains("measured from random");
        assertThat(Files.readString(folder.resolve("log")))
                .contains("'Ada L' joined")
                .doesNotContain("agon_");
    }

    @Test
    void freezingTheServerForfeitsNoPunctualBotAndKillingItLosesNoResultThatWasSent() throws Exception {
        serve();
        List<Long> ended = new ArrayList<>();
        try (Socket socket = connect()) {
            BufferedReader in = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8));
            say(socket, "{'type':'hello','protocol':1,'parallel':16}");
            say(socket, "{'type':'seek','game':'tictactoe','opponent':'random'}");
            boolean hasFrozen = false;
            while (ended.size() < 300) {
                JsonNode message = Agon.parse(in.readLine());
                if (message.has("legal") && ended.size() > 50 && !hasFrozen) {
                    signal("STOP");
                    answer(socket, message);
                    // Longer than a move's time, lag and grace together.
                    TimeUnit.MILLISECONDS.sleep(2500);
                    signal("CONT");
                    hasFrozen = true;
                } else if (message.has("legal")) {
                    answer(socket, message);
                } else if (message.has("scores")) {
                    assertThat(message.get("reason").asText()).isEqualTo("rules");
                    ended.add(message.get("match").asLong());
                }
            }
            server.destroyForcibly().waitFor();
        }
        try (Store store = Store.open(db())) {
            assertThat(ended).allMatch(match -> store.matches().find(match).isPresent());
        }
    }

    @Test
    void sigtermIsACleanStopAndTheNextServerFinishesTheTournament() throws Exception {
        Path cup = Files.writeString(
                folder.resolve("cup.yaml"),
                "{game: tictactoe, rounds: 3, move-time: 60s, agents: [random, 'remote:a']}");
        serve(cup);
        try (Socket socket = connect()) {
            BufferedReader in = playUntilEnds(socket, 2);
            assertThat(in.readLine()).contains("\"start\"");
            server.destroy();
            assertThat(in.lines().toList()).last().asString().contains("match_abandoned");
        }
        assertThat(server.waitFor()).isZero();
        assertThat(report().get("status").asText()).isEqualTo("interrupted");

        serve(cup);
        assertThat(urls.get("tournaments").findValuesAsText("id")).containsExactly("1");
        try (Socket socket = connect()) {
            playUntilEnds(socket, 4);
        }
        server.destroy();
        assertThat(server.waitFor()).isZero();
        assertThat(report().get("status").asText()).isEqualTo("finished");
        assertThat(report().get("standings").findValuesAsText("forfeits")).containsOnly("0");
        assertThat(Files.readString(folder.resolve("log"))).doesNotContain("ERROR", "WARN");
    }

    @Test
    void aPortThatIsTakenOrAWrongOptionIsOneMessageAndStoresNothing() throws IOException {
        Path cup = Files.writeString(folder.resolve("cup.yaml"), "agents: [random, 'remote:a']");
        try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            assertThat(Agon.run("serve", cup, "--db", db(), "--bot-port", 0, "--port", taken.getLocalPort())
                            .refusal())
                    .contains("can't listen on 127.0.0.1:" + taken.getLocalPort());
        }
        assertThat(Agon.run("serve", "--db", db(), "--port", 70_000).refusal()).contains("--port");
        assertThat(Agon.run("report", "--db", db()).refusal()).contains("no tournaments");
    }

    private Path db() {
        return folder.resolve("test.db");
    }

    private JsonNode report() {
        return Agon.run("report", "--db", db(), "--format", "json").json();
    }

    private void serve(Path... files) throws IOException {
        ProcessBuilder command = Agon.process("serve", "--db", db(), "--port", 0, "--bot-port", 0, "--format", "json");
        List.of(files).forEach(file -> command.command().add(file.toString()));
        server = command.redirectError(folder.resolve("log").toFile()).start();
        started.add(server);
        urls = Agon.parse(server.inputReader().readLine());
    }

    private Process python(String token, String... args) throws IOException {
        ProcessBuilder command = new ProcessBuilder(
                "python3",
                Agon.ROOT.resolve("examples/bots/bot.py").toString(),
                URI.create(urls.get("botUrl").asText()).getAuthority());
        command.command().addAll(List.of(args));
        command.environment().put("AGON_TOKEN", token);
        started.add(command.start());
        return started.get(started.size() - 1);
    }

    private Socket connect() throws IOException {
        Socket socket = new Socket(
                InetAddress.getLoopbackAddress(),
                URI.create(urls.get("botUrl").asText()).getPort());
        socket.setTcpNoDelay(true);
        socket.setSoTimeout(60_000);
        return socket;
    }

    private void signal(String name) throws Exception {
        assertThat(new ProcessBuilder("sh", "-c", "kill -" + name + " " + server.pid())
                        .start()
                        .waitFor())
                .isZero();
    }

    private static BufferedReader playUntilEnds(Socket socket, int ends) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8));
        say(socket, "{'type':'hello','protocol':1,'name':'a'}");
        for (int left = ends; left > 0; ) {
            JsonNode message = Agon.parse(in.readLine());
            if (message.has("legal")) {
                answer(socket, message);
            }
            left -= message.has("scores") ? 1 : 0;
        }
        return in;
    }

    private static void answer(Socket socket, JsonNode turn) throws IOException {
        say(socket, "{'type':'move','id':" + turn.get("id") + ",'move':" + turn.at("/legal/0") + "}");
    }

    private static void say(Socket socket, String line) throws IOException {
        socket.getOutputStream().write((line.replace('\'', '"') + "\n").getBytes(UTF_8));
    }
}
