package agon.command;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import agon.agent.Catalog;
import agon.cli.Agon;
import agon.cli.Tools;
import agon.local.LocalArena;
import agon.server.Server;
import agon.server.ServerSettings;
import agon.store.Store;
import agon.transport.Tls;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What docs/bots.md describes: the starter bots, {@code check} and {@code connect}. */
class BotAuthorsTest {
    private static final Path BOTS = Agon.ROOT.resolve("examples/bots");

    @TempDir
    Path folder;

    private final List<AutoCloseable> opened = new ArrayList<>();

    @AfterEach
    void close() throws Exception {
        for (AutoCloseable part : opened) {
            part.close();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"bot.py", "bot.mjs", "JavaBot.java"})
    void aStarterBotPassesTheCheckAsAProgram(String file) throws InterruptedException {
        String command = starter(file).stream().map(word -> "'" + word + "'").collect(Collectors.joining(" "));
        JsonNode verdict = Agon.run("check", "--agent", "exec:" + command, "--move-time", "60s", "--format", "json")
                .json();
        assertThat(verdict.get("findings").findValuesAsText("level"))
                .doesNotContain("error")
                .contains("ok");
    }

    @ParameterizedTest
    @CsvSource({"bot.py,isolation", "bot.py,tictactoe", "bot.py,2048", "bot.mjs,isolation", "JavaBot.java,tictactoe"})
    void aStarterBotPlaysItsMatchesOverTcp(String file, String game) throws Exception {
        Server server = serve(null);
        List<String> command = new ArrayList<>(starter(file));
        command.addAll(List.of(server.botUrl().replace("tcp://", ""), "starter", game));
        Process bot = new ProcessBuilder(command).redirectErrorStream(true).start();
        opened.add(bot::destroyForcibly);
        String output = new String(bot.getInputStream().readAllBytes(), UTF_8);
        assertThat(bot.waitFor()).as(output).isZero();
        assertThat(output.lines().filter(line -> line.endsWith("(rules)")))
                .as(output)
                .hasSize(4);
    }

    @ParameterizedTest
    @ValueSource(strings = {"bot.py", "bot.mjs", "JavaBot.java"})
    void aSeedRepeatsARunOfAStarterBotAtAnyConcurrency(String file) throws InterruptedException {
        String spec =
                "exec:" + starter(file).stream().map(word -> "'" + word + "'").collect(Collectors.joining(" "));
        List<List<JsonNode>> runs = new ArrayList<>();
        for (int concurrency = 1; concurrency <= 2; concurrency++) {
            Path db = folder.resolve(concurrency + ".db");
            Agon.run(
                            "run",
                            "-a",
                            "Bot=" + spec,
                            "-a",
                            "random",
                            "--rounds",
                            3,
                            "--move-time",
                            "60s",
                            "--seed",
                            5,
                            "--concurrency",
                            concurrency,
                            "--db",
                            db)
                    .ok();
            runs.add(Agon.run("export", "--db", db).jsonLines().stream()
                    .map(match -> match.get("moves"))
                    .toList());
        }
        assertThat(runs.get(0)).hasSize(6).doesNotHaveDuplicates().containsExactlyInAnyOrderElementsOf(runs.get(1));
    }

    @Test
    void checkSaysWhatIsWrongAndExitsWithOne() throws Exception {
        Tools.require("python3");
        Path bot = folder.resolve("bot.py");
        Files.writeString(
                bot, Files.readString(BOTS.resolve("bot.py")).replace("message[\"legal\"]", "message[\"moves\"]"));
        Agon.Result result = Agon.run("check", "--agent", "exec:python3 '" + bot + "'", "--move-time", "60s");
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.out()).contains("ok       it says hello", "with status 1", "KeyError: 'moves'");
        assertThat(Agon.run("check", "--agent", "exec:no-such-program").refusal())
                .contains("no program");
        assertThat(Agon.run("check", "--agent", "greedy", "--move-time", "60s").ok())
                .contains("ready");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void connectPlaysOverASocketAndAWebSocketWithAndWithoutTls(boolean secure) throws InterruptedException {
        Tools.Certificate pem = secure ? Tools.certificate(folder, "IP:127.0.0.1") : null;
        Server server = serve(secure ? new Tls(pem.chain(), pem.key()) : null);
        for (String url : List.of(server.botUrl(), server.webSocketUrl())) {
            Object[] trust = secure ? new Object[] {"--ca", pem.chain()} : new Object[0];
            List<JsonNode> ends = connect(url, "greedy", trust).jsonLines();
            assertThat(ends)
                    .hasSize(3)
                    .allMatch(end -> end.get("reason").asText().equals("rules"));
        }
    }

    @Test
    void connectPutsAProgramOnAServerUnderItsToken() throws InterruptedException {
        Tools.require("python3");
        JsonNode issued = Agon.run("bots", "add", "alice", "--db", database(), "--format", "json")
                .json();
        String url = serve(null).botUrl();
        Agon.Result result = connect(
                url,
                "exec:python3 '" + BOTS.resolve("bot.py") + "'",
                "--token",
                issued.at("/0/token").asText());
        assertThat(result.jsonLines()).hasSize(3);
        assertThat(result.err()).contains("Connected as alice");
        assertThat(connect(url, "random", "--token", "wrong").refusal()).contains("unauthorized");
    }

    @Test
    void connectBelievesNoCertificateThatIsUnknownOrForAnotherHost() throws InterruptedException {
        Tools.Certificate pem = Tools.certificate(folder, "DNS:elsewhere.invalid");
        Server server = serve(new Tls(pem.chain(), pem.key()));
        for (String url : List.of(server.botUrl(), server.webSocketUrl())) {
            assertThat(connect(url, "random").refusal()).contains("certificate");
            assertThat(connect(url, "random", "--ca", pem.chain()).refusal()).contains("certificate");
        }
    }

    private static Agon.Result connect(String url, String agent, Object... more) {
        Stream<Object> usual = Stream.of(
                "connect",
                url,
                "--agent",
                agent,
                "--game",
                "tictactoe",
                "--opponent",
                "random",
                "--matches",
                3,
                "--parallel",
                2,
                "--format",
                "json");
        return Agon.run(Stream.concat(usual, Stream.of(more)).toArray());
    }

    private Server serve(Tls tls) {
        Store store = Store.open(database());
        LocalArena arena = new LocalArena(Catalog.bundled(), 1);
        Server server = Server.start(
                new ServerSettings("127.0.0.1", 0, 0, false, List.of(), tls), store, Catalog.bundled(), arena, arena);
        opened.addAll(List.of(server, arena, store));
        return server;
    }

    private Path database() {
        return folder.resolve("agon.db");
    }

    private static List<String> starter(String file) throws InterruptedException {
        String path = BOTS.resolve(file).toString();
        if (file.endsWith(".java")) {
            String java = ProcessHandle.current().info().command().orElseThrow();
            String classes = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                    .filter(entry -> entry.matches(".*(protocol|rules|jackson|jspecify).*"))
                    .collect(Collectors.joining(File.pathSeparator));
            return List.of(java, "-XX:TieredStopAtLevel=1", "-cp", classes, path);
        }
        String interpreter = file.endsWith(".py") ? "python3" : "node";
        Tools.require(interpreter);
        return List.of(interpreter, path);
    }
}
