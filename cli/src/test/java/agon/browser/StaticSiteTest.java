package agon.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import agon.cli.Agon;
import agon.definition.TournamentFile;
import agon.spec.Origin;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What {@code agon site} writes, which takes no browser to see. */
class StaticSiteTest {
    private Site server;
    private Visitor anyone;
    private Path out;

    @BeforeEach
    void startServer(@TempDir Path folder) {
        server = new Site(folder);
        anyone = new Visitor(server, "");
        out = folder.resolve("public");
    }

    @AfterEach
    void stopServer() {
        server.close();
    }

    @Test
    void everyScheduleAndKindOfGameIsPublishedAsTheServerShowsIt() throws IOException {
        List<String> runs = List.of(
                "--game tictactoe --schedule swiss --rounds 2 -a random -a greedy -a alphabeta",
                "--game connect4 --schedule knockout --rounds 1 -a random -a greedy -a alphabeta:depth=2",
                "--game tictactoe --schedule adaptive --matches 12 -a random -a greedy -a alphabeta",
                "--game tictactoe --sprt 0,400 -a alphabeta -a random",
                "--game isolation:size=4x4,players=3,slip=0.1 --schedule gauntlet --rounds 1 -a random -a greedy -a maxn:depth=2",
                "--game 2048:spawn=adversary --rounds 1 -a random -a greedy",
                "--game jugs --rounds 1 -a bfs -a astar:nodes=1");
        runs.forEach(run -> server.agon((Object[]) ("run " + run).split(" ")).ok());
        server.agon("tune", "--game", "tictactoe", "-a", "greedy:eval=own_lines-{1:0..2}*opp_lines", "--budget", 40)
                .ok();

        assertThat(server.agon("site", out, "--format", "json")
                        .json()
                        .get("tournaments")
                        .asInt())
                .isEqualTo(8);

        Map<String, JsonNode> matches = table("matches");
        for (int id = 1; id <= runs.size() + 1; id++) {
            JsonNode report = table("tournaments").get("" + id);
            assertThat(report).isEqualTo(anyone.answer("/tournaments/" + id));
            assertThat(table("lists/" + id).values())
                    .hasSize(report.get("matches").asInt());
            assertThat(table("bots/" + id)).hasSameSizeAs(report.get("entrants"));
            for (JsonNode line :
                    anyone.answer("/tournaments/" + id + "/matches").get("matches")) {
                assertThat(table("lists/" + id).values()).contains(line);
                assertThat(matches.get(line.get("id").asText())).isEqualTo(anyone.answer("/matches/" + line.get("id")));
            }
        }
        assertThat(table("bots/1").get("1").get("record"))
                .isEqualTo(anyone.answer("/bots?name=greedy&tournament=1").get("record"));
    }

    @Test
    void aSolutionIsLeftOutOfEveryTournamentUntilTheLastBotHasTriedItsPuzzle() throws IOException {
        Path puzzles = Files.writeString(server.folder.resolve("puzzles.txt"), "1,4,2/3,0,5/6,7,8");
        server.agon("run", "--game", "sliding", "--positions", puzzles, "-a", "bfs", "-a", "astar")
                .ok();
        server.host(TournamentFile.read(Files.writeString(
                server.folder.resolve("final.yaml"),
                "{game: sliding, positions: puzzles.txt, move-time: 60s, agents: [bfs, 'remote:eve']}")));
        anyone.await("/tournaments/2", report -> report.get("matches").asInt() == 1);

        for (Agon.Result written : List.of(server.agon("site", out, 1), server.agon("site", out))) {
            assertThat(written.err()).contains("remote bot may yet play");
        }
        assertThat(table("matches").values())
                .hasSize(3)
                .allMatch(match -> match.get("withheld").asBoolean());
        assertThat(everything(out)).doesNotContain("1,4,2", "\"board\":[", "\"left\"]");

        server.connect("eve", null, turn -> "nonsense");
        anyone.await("/tournaments/2", report -> report.get("status").asText().equals("finished"));
        assertThat(server.agon("site", out).err()).isEmpty();
        assertThat(everything(out)).contains("\"board\":[", "\"left\"]");
    }

    @Test
    void anOpenLadderHasItsReplaysOnlyIfItsOpeningsNeverComeAgain() throws IOException {
        for (String game : List.of("game: connect4", "game: tictactoe, opening-plies: 0")) {
            String file = "{" + game + ", schedule: ladder, rounds: 1, agents: [random, greedy]}";
            server.start(TournamentFile.parse(file, "ladder.yaml", Origin.HERE));
        }
        for (String ladder : List.of("/tournaments/1", "/tournaments/2")) {
            anyone.await(ladder, report -> report.get("matches").asInt() == 2);
        }

        server.agon("site", out).ok();

        assertThat(table("matches").values())
                .hasSize(4)
                .allSatisfy(match -> assertThat(match.get("steps").isEmpty())
                        .isEqualTo(match.get("tournament").asInt() == 2));
        assertThat(table("bots/1").values()).hasSize(2).allMatch(profile -> profile.has("record"));
    }

    @Test
    void writingAgainRemovesWhatIsNoLongerPublishedAndTouchesNothingElse() throws IOException {
        for (String name : List.of("Trial", "Final")) {
            server.agon(
                            "run",
                            "--game",
                            "tictactoe",
                            "--name",
                            name,
                            "--rounds",
                            1,
                            "-a",
                            name + "ist=random",
                            "-a",
                            "greedy")
                    .ok();
        }
        Path roster = Files.writeString(server.folder.resolve("roster.csv"), "name,email\nFinalist,ada@example.org\n");
        String token = server.agon("bots", "import", roster, "--format", "json")
                .json()
                .at("/0/token")
                .asText();
        server.agon("site", out).ok();
        assertThat(everything(out)).contains("Trialist", "Finalist").doesNotContain("ada@example.org", token);
        List<Path> own = List.of(
                Files.writeString(out.resolve("CNAME"), "a"), Files.writeString(out.resolve("data/notes.txt"), "b"));

        server.agon("site", out, 2).ok();

        assertThat(everything(out)).contains("Finalist").doesNotContain("Trial");
        assertThat(own).allMatch(Files::exists);
        assertThat(server.agon("site", out, 3).refusal()).contains("no tournament 3");
        assertThat(server.agon("site", server.folder).refusal()).contains("holds the database");
        assertThat(server.agon("site", own.get(0)).refusal()).contains("not a folder");
        Files.writeString(out.resolve("index.html"), "My home page");
        assertThat(server.agon("site", out).refusal()).contains("was not written by");
    }

    @Test
    void aGameWhoseFileIsGoneLosesOnlyItsReplays() throws IOException {
        Path tree = Files.writeString(server.folder.resolve("tree.json"), "[[3, 12], [2, 4]]");
        server.agon("run", "--game", "tree:file=" + tree, "--rounds", 1, "-a", "alphabeta", "-a", "random")
                .ok();
        Files.writeString(tree, "[1]");
        assertThat(server.agon("site", out).err()).contains("Replays left out");
        Files.delete(tree);

        assertThat(server.agon("site", out).err()).contains("Replays left out");
        assertThat(table("tournaments")).hasSize(1);
        assertThat(everything(out)).doesNotContain("tree.json");
    }

    /** The text of all of a site's files, with the packed ones unpacked. */
    static String everything(Path site) throws IOException {
        StringBuilder all = new StringBuilder();
        try (Stream<Path> files = Files.walk(site)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                all.append(file.toString().endsWith(".js") ? unpack(file) : Files.readString(file));
            }
        }
        return all.toString();
    }

    private Map<String, JsonNode> table(String name) throws IOException {
        String contents = Files.readString(out.resolve("index.html")).split("id=\"site\">|</script>\\s*</head>", -1)[1];
        Map<String, JsonNode> values = new HashMap<>();
        for (JsonNode part : Agon.parse(contents).get("tables").get(name)) {
            Agon.parse(unpack(out.resolve("data").resolve(part.get("file").asText())))
                    .forEachEntry(values::put);
        }
        return values;
    }

    private static String unpack(Path file) throws IOException {
        byte[] zipped = Base64.getDecoder().decode(Files.readString(file).split("\"", -1)[1]);
        return new String(new GZIPInputStream(new ByteArrayInputStream(zipped)).readAllBytes(), UTF_8);
    }
}
