package agon.python;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import agon.agent.Catalog;
import agon.cli.Agon;
import agon.cli.Tools;
import agon.game.Game;
import agon.game.Moves;
import agon.game.Perft;
import agon.game.State;
import agon.json.Json;
import agon.local.LocalArena;
import agon.process.Command;
import agon.server.Server;
import agon.server.ServerSettings;
import agon.spec.BadInput;
import agon.store.Store;
import agon.transport.Tls;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the tests in python/tests, and plays bots that import the package. */
class PythonPackageTest {
    private static final Catalog CATALOG = Catalog.bundled();
    private static final List<String> GAMES = List.of(
            "isolation",
            "isolation:piece=knight",
            "Isolation: size=11X9, piece=Knight, players=3",
            "isolation:size=5x4,players=4,blocked=c2+A1",
            "isolation:size=4x4,players=4,piece=knight",
            "isolation:size=26x4,players=3",
            "isolation:size=1x12,slip=0.25",
            "isolation:size=6x5,slip=0.1,players=3",
            "isolation:size=5x5,slip=0.5",
            "isolation:size=2x1,players=3",
            "isolation:size=1x1,blocked=a1",
            "tictactoe",
            "tictactoe:size=7x4,k=4",
            "tictactoe:size=2x9,k=5",
            "tictactoe:k=1",
            "tictactoe:size=20x20,k=3",
            "connect4",
            "connect4:size=4x4",
            "connect4:size=8x7",
            "2048",
            "2048:spawn=adversary");
    private static final List<String> REFUSED = List.of(
            "chess",
            "isolation:size=7",
            "isolation:size=0x3",
            "isolation:size=27x1",
            "isolation:size=12x12",
            "isolation:players=5",
            "isolation:piece=rook",
            "isolation:piece=knight,slip=0.1",
            "isolation:slip=0.6",
            "isolation:blocked=h8",
            "isolation:size=5x5,size=5x5",
            "isolation:colour=red",
            "tictactoe:k=4",
            "tictactoe:size=21x20",
            "connect4:size=8x8",
            "connect4:size=3x6",
            "2048:spawn=me");
    private static final String LARGEST_TILES = "65536,32768,32768,0/16384,16384,0,2/0,8192,8192,4/2,2,2,2";

    private record Ply(
            int seat,
            List<String> legal,
            List<Double> chances,
            List<Double> scores,
            Map<String, Object> view,
            String move) {}

    private record RandomMatch(String game, boolean drawn, List<Ply> plies) {}

    private record Count(String game, List<String> moves, int depth, long nodes) {}

    @TempDir
    Path folder;

    @BeforeAll
    static void needPython() throws InterruptedException {
        Tools.require("python3");
    }

    @Test
    void theRulesAgreeWithJavasByPerftAndInRandomMatches() throws IOException, InterruptedException {
        SplittableRandom random = new SplittableRandom(18);
        List<RandomMatch> matches = new ArrayList<>();
        List<Count> counts = new ArrayList<>();
        for (String spec : GAMES) {
            Game game = CATALOG.game(spec);
            for (int i = 0; i < (spec.startsWith("2048") || spec.contains("20x20") ? 3 : 15); i++) {
                matches.add(new RandomMatch(spec, false, playOut(game, game.start(), random)));
            }
            List<String> moves =
                    playOut(game, game.start(), random).stream().map(Ply::move).toList();
            counts.add(count(spec, game, List.of()));
            counts.add(count(spec, game, moves.subList(0, moves.size() / 2)));
        }
        Game tiles = CATALOG.game("2048");
        matches.add(new RandomMatch("2048", true, playOut(tiles, tiles.parse(LARGEST_TILES), random)));
        REFUSED.forEach(spec -> assertThatThrownBy(() -> CATALOG.game(spec)).isInstanceOf(BadInput.class));
        Path reference = Files.writeString(
                folder.resolve("reference.json"),
                Json.write(Map.of("matches", matches, "perft", counts, "refused", REFUSED)));
        unittest("test_rules", Map.of("AGON_REFERENCE", reference.toString()));
    }

    @Test
    void aBotPlaysOnAServerWithTokensAndTlsAndReconnects() throws IOException, InterruptedException {
        Tools.Certificate pem = Tools.certificate(folder, "IP:127.0.0.1");
        JsonNode issued = Agon.run("bots", "add", "alice", "--db", database(), "--format", "json")
                .json();
        try (Store store = Store.open(database());
                Store other = Store.open(folder.resolve("other.db"));
                LocalArena arena = new LocalArena(CATALOG, 1);
                Server plain = serve(store, arena, null);
                Server secure = serve(other, arena, new Tls(pem.chain(), pem.key()))) {
            unittest(
                    "test_server",
                    Map.of(
                            "TEST_TCP", plain.botUrl(),
                            "TEST_WS", plain.webSocketUrl(),
                            "TEST_TLS", secure.botUrl(),
                            "TEST_WSS", secure.webSocketUrl(),
                            "TEST_CA", pem.chain().toString(),
                            "TEST_TOKEN", issued.at("/0/token").asText()));
        }
    }

    @Test
    void aHostedGamesStatesAreToldApartByWhatTheyHold() throws IOException, InterruptedException {
        unittest("test_keys", Map.of());
    }

    @Test
    void theGymnasiumEnvironmentPassesItsChecker() throws IOException, InterruptedException {
        assumeTrue(Tools.run("python3", "-c", "import gymnasium") == 0, "Gymnasium is not installed");
        unittest("test_gym", Map.of("AGON_COMMAND", new Command(Agon.process().command(), folder).toString()));
    }

    @Test
    void nothingThatABotPrintsOrReadsDisturbsTheProtocol() throws IOException {
        String bot = program("""
                import os, sys, agon
                print("an unfinished line", end="", flush=True)
                def choose(state, clock):
                    print("from Python")
                    os.write(1, b"from C")
                    assert sys.stdin.read() == "" and 0 < clock.left() <= 60
                    return agon.Choice(state.legal()[0], depth=2, value=float("-inf"), text="\\U0001F600" * 99999)
                agon.run(choose)
                """);
        for (String game : List.of("tictactoe", "jugs")) {
            JsonNode verdict = Agon.run("check", "-a", bot, "-g", game, "--move-time", "60s", "--format", "json")
                    .json();
            assertThat(verdict.get("findings").findValuesAsText("level")).doesNotContain("error");
        }
    }

    @Test
    void aBotsStateIsRightFromADrawnStartAndAfterAForfeit() throws IOException {
        String careful = program("""
                import agon
                def choose(state, clock):
                    assert state.mobility(1) == 0 or state.view()["positions"][1]
                    return max(state.legal(), key=lambda move: state.play(move).mobility(state.seat))
                agon.run(choose)
                """);
        String quitter = program("""
                import agon
                def choose(state, clock):
                    raise agon.Resign
                agon.run(choose)
                """);
        String game = "--game=isolation:size=4x4,players=3";
        Agon.run(
                        "play",
                        "--db",
                        database(),
                        game,
                        "--position=0..#/..../.1../...2:0",
                        "--move-time=60s",
                        "-aA=" + careful,
                        "-aB=" + quitter,
                        "-aC=" + careful)
                .ok();
        JsonNode match =
                Agon.run("replay", 1, "--db", database(), "--format=json").json();
        assertThat(match.get("faults").findValuesAsText("reason")).containsExactly("resign");
        assertThat(match.get("moves").size()).isGreaterThan(3);
    }

    @Test
    void theCopyOfThePackageGoesWithTheRun() throws IOException {
        Path note = folder.resolve("where");
        String bot = program("""
                import agon, sys
                open(sys.argv[1], "w").write(agon.__file__)
                agon.run(lambda state, clock: state.legal()[0])
                """);
        Agon.run("check", "-a", bot + " '" + note + "'", "-g", "tictactoe", "--move-time", "60s")
                .ok();
        Path imported = Path.of(Files.readString(note));
        assertThat(imported.toString()).contains("agon-python-");
        assertThat(imported.getParent().getParent()).doesNotExist();
    }

    private static List<Ply> playOut(Game game, State state, SplittableRandom random) {
        List<Ply> plies = new ArrayList<>();
        while (true) {
            int[] legal = Moves.legal(game, state);
            int move = legal.length == 0 ? State.NO_MOVE : legal[random.nextInt(legal.length)];
            plies.add(new Ply(
                    state.seat(),
                    Moves.names(game, legal),
                    Arrays.stream(state.seat() == State.CHANCE ? legal : new int[0])
                            .mapToObj(state::probability)
                            .toList(),
                    IntStream.range(0, game.seats()).mapToObj(state::score).toList(),
                    game.view(state),
                    move == State.NO_MOVE ? "" : game.name(move)));
            if (move == State.NO_MOVE) {
                return plies;
            }
            state.play(move);
        }
    }

    /** The deepest perft that Python can count quickly. */
    private static Count count(String spec, Game game, List<String> moves) {
        State state = Moves.reach(game, null, moves);
        int depth = 1;
        while (depth < 9 && Perft.count(game, state, depth) < 5000 && Perft.count(game, state, depth + 1) > 0) {
            depth++;
        }
        return new Count(spec, moves, depth, Perft.count(game, state, depth));
    }

    private static Server serve(Store store, LocalArena arena, Tls tls) {
        return Server.start(new ServerSettings("127.0.0.1", 0, 0, false, List.of(), tls), store, CATALOG, arena, arena);
    }

    private static void unittest(String module, Map<String, String> settings) throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder("python3", "-m", "unittest", "tests." + module)
                .directory(Agon.ROOT.resolve("python").toFile())
                .redirectErrorStream(true);
        builder.environment().putAll(settings);
        builder.environment().put("PYTHONDONTWRITEBYTECODE", "1");
        builder.environment().remove("AGON_TOKEN");
        Process tests = builder.start();
        String output = new String(tests.getInputStream().readAllBytes(), UTF_8);
        assertThat(tests.waitFor()).as(output).isZero();
        assertThat(output).containsPattern("Ran [1-9]");
    }

    private String program(String code) throws IOException {
        return "exec:python3 '" + Files.writeString(Files.createTempFile(folder, "bot", ".py"), code) + "'";
    }

    private Path database() {
        return folder.resolve("agon.db");
    }
}
