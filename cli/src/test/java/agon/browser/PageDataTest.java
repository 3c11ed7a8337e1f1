package agon.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import agon.cli.Agon;
import agon.definition.Draft;
import agon.definition.Key;
import agon.message.Message.Seek;
import agon.message.Message.Turn;
import com.fasterxml.jackson.databind.JsonNode;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the pages are given and refused, which takes no browser to see. */
class PageDataTest {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private Site site;

    @BeforeEach
    void startServer(@TempDir Path folder) {
        site = new Site(folder);
    }

    @AfterEach
    void stopServer() {
        site.close();
    }

    @Test
    void aLongMatchComesInStretchesThatAddUpToItsMoves() throws Exception {
        site.agon("run", "--game", "2048", "--rounds", 8, "--seed", 3, "-a", "expectimax:depth=2", "-a", "random")
                .ok();
        JsonNode export = Collections.max(
                site.agon("export").jsonLines(),
                Comparator.comparingInt(match -> match.get("moves").size()));
        String path = "/data/matches/" + export.get("match");

        List<JsonNode> steps = new ArrayList<>();
        int count = get(path).get("count").asInt();
        while (steps.size() < count) {
            get(path + "?from=" + steps.size()).get("steps").forEach(steps::add);
        }

        assertThat(count).isGreaterThan(2000).isEqualTo(export.get("moves").size() / 2);
        assertThat(steps.stream().flatMap(step -> step.get("moves").valueStream()))
                .containsExactlyElementsOf(export.get("moves"));
        assertThat(steps.get(count - 1).at("/state/score").asLong())
                .isEqualTo(export.at("/scores/0").asLong());
    }

    @Test
    void aRatingsHistoryEndsAtTheLeaderboardsRatingAndInterval() throws Exception {
        for (String game : List.of("tictactoe", "isolation:size=4x4,players=3")) {
            JsonNode report = site.agon(
                            "run",
                            "--game",
                            game,
                            "--seed",
                            1,
                            "--format",
                            "json",
                            "-a",
                            "random",
                            "-a",
                            "greedy",
                            "-a",
                            "paranoid:depth=2")
                    .json();
            for (JsonNode line : report.get("standings")) {
                JsonNode history =
                        get("/data/bots?name=" + line.get("name").asText()).at("/record/history");
                JsonNode last = history.get(history.size() - 1);
                assertThat(last.get("matches")).isEqualTo(line.get("played"));
                assertThat(last.get("value").asDouble())
                        .isCloseTo(line.get("elo").asDouble(), within(0.5));
                assertThat(last.get("value").asDouble() + last.get("error").asDouble())
                        .isCloseTo(line.get("eloHigh").asDouble(), within(0.5));
            }
        }
    }

    @Test
    void thePagesOfAPairingListEachOfItsMatchesOnce() throws Exception {
        site.agon("run", "--game", "tictactoe", "--rounds", 60, "-a", "A=random", "-a", "B=random", "-a", "C=random")
                .ok();
        List<JsonNode> listed = new ArrayList<>();
        for (String before = ""; !before.endsWith("null"); ) {
            JsonNode page = get("/data/tournaments/1/matches?player=A&opponent=C" + before);
            page.get("matches").forEach(match -> listed.add(match.get("id")));
            before = "&before=" + page.get("older");
        }

        assertThat(listed)
                .containsExactlyInAnyOrderElementsOf(site.agon("export").jsonLines().stream()
                        .filter(match -> !match.get("players").toString().contains("B"))
                        .map(match -> match.get("match"))
                        .toList());
    }

    @Test
    void aPairingInAGameWithAnAdversaryListsOnlyItsOwnMatches() throws Exception {
        site.agon(
                        "run",
                        "--game",
                        "2048:spawn=adversary",
                        "--rounds",
                        1,
                        "-a",
                        "A=random",
                        "-a",
                        "B=random",
                        "-a",
                        "C=random")
                .ok();
        assertThat(get("/data/tournaments/1/matches?player=A&opponent=C").findValues("players"))
                .map(JsonNode::toString)
                .containsExactlyInAnyOrder("[\"A\",\"C\"]", "[\"C\",\"A\"]");
    }

    @Test
    void aBotHasOnePageHoweverItSpellsItsNameAndAnUnknownNameHasNone() throws Exception {
        site.host(new Draft()
                .set(Key.GAME, "tictactoe")
                .set(Key.SCHEDULE, "ladder")
                .add("random"));
        assertThat(send(request("/data/bots?name=%C3%89mile")).statusCode()).isEqualTo(404);
        site.play("émile", null, new Seek("tictactoe", null, 2), PageDataTest::firstMove);
        site.play("émile", null, new Seek("tictactoe", "random", 1), PageDataTest::firstMove);

        JsonNode page = get("/data/bots?name=%C3%89mile");
        assertThat(page.at("/record/standing/played").asInt()).isEqualTo(2);
        assertThat(page.get("recent")).hasSize(2);
        assertThat(page.get("unrated")).hasSize(1);
    }

    @Test
    void aBotsPageOpensAtATournamentInWhichItHasPlayed() throws Exception {
        site.agon("run", "--game", "tictactoe", "--rounds", 1, "-a", "ada=random", "-a", "random")
                .ok();
        site.host(new Draft().set(Key.GAME, "tictactoe").add("remote:ada").add("random"));

        JsonNode page = get("/data/bots?name=ada");
        assertThat(page.get("entries")).hasSize(2);
        assertThat(page.at("/record/tournament").asInt()).isEqualTo(1);
    }

    @Test
    void aGuestsMatchesNeverPassToWhoeverRegistersItsName() throws Exception {
        Seek seek = new Seek("tictactoe", "random", 1);
        site.play("ada", null, seek, turn -> "z9");
        CompletableFuture<String> token = new CompletableFuture<>();
        // This match ends after the name has been registered.
        site.connect("ada", seek, turn -> {
            token.complete(site.register("Ada"));
            return "z9";
        });
        while (send(request("/api/matches/2")).statusCode() != 200) {
            Thread.sleep(20);
        }
        site.play(null, token.get(), seek, PageDataTest::firstMove);

        JsonNode page = get("/data/bots?name=ada");
        assertThat(page.get("name").asText()).isEqualTo("Ada");
        assertThat(page.get("forfeits")).isEmpty();
        assertThat(page.get("unrated").findValuesAsText("id")).containsExactly("3");

        site.host(new Draft()
                .set(Key.GAME, "tictactoe")
                .set(Key.SCHEDULE, "ladder")
                .add("random"));
        site.play("bob", null, new Seek("tictactoe", null, 1), turn -> "z9");
        site.register("bob");
        assertThat(get("/data/bots?name=bob").get("forfeits")).isEmpty();
        assertThat(get("/data/bots?name=bob+(guest)").get("forfeits")).hasSize(1);
    }

    @Test
    void aKnockoutWaitsOnlyForThoseItNeedsAndShowsAWalkoverAtOnce() throws Exception {
        site.host(new Draft()
                .set(Key.GAME, "tictactoe")
                .set(Key.SCHEDULE, "knockout")
                .set(Key.ROUNDS, "1")
                .add("remote:ada")
                .add("random")
                .add("remote:bob"));
        awaitOnly("bob");
        assertThat(get("/data/tournaments/1").get("ties")).singleElement().matches(tie -> !tie.has("winner"));

        site.agon("withdraw", 1, "bob").ok();
        awaitOnly("ada");
        JsonNode ties = get("/data/tournaments/1").get("ties");
        assertThat(ties.findValuesAsText("stage")).containsExactly("semi-final", "final");
        assertThat(ties.findValuesAsText("winner")).containsExactly("random");
        assertThat(site.agon("report").ok()).contains("random (walkover)");
    }

    @Test
    void noPageIsGivenACommandLineStderrOrSeed() throws Exception {
        assumeTrue(Files.isExecutable(Path.of("/bin/sh")));
        Path script = Files.writeString(site.folder.resolve("secret.sh"), """
                echo '{"type":"hello","protocol":1}'
                while read -r line; do case $line in *'"turn"'*) echo secret >&2; exit 1;; esac; done
                """);
        site.agon(
                        "run",
                        "--game",
                        "tictactoe",
                        "--rounds",
                        1,
                        "--seed",
                        987654321,
                        "-a",
                        "Mine=exec:sh " + script,
                        "-a",
                        "random")
                .ok();

        assertThat(get("/data/bots?name=Mine").at("/forfeits/0/reason").asText())
                .isEqualTo("crash");
        for (String path : List.of("home", "tournaments/1", "tournaments/1/matches", "bots?name=Mine", "matches/1")) {
            assertThat(get("/data/" + path).toString())
                    .contains(path.equals("home") ? "tictactoe" : "Mine")
                    .doesNotContain("secret", "987654321");
        }
    }

    @Test
    void onlyThePagesOwnFilesAreServedAndUnderAStrictPolicy() throws Exception {
        HttpResponse<String> page = send(request("/lab"));
        assertThat(page.headers().firstValue("Content-Security-Policy").orElseThrow())
                .startsWith("default-src 'none'")
                .doesNotContain("unsafe", "*", "http", "data:");
        String tag = page.headers().firstValue("ETag").orElseThrow();
        assertThat(send(request("/lab").header("If-None-Match", tag)).statusCode())
                .isEqualTo(304);
        for (String path : List.of(
                "/nowhere",
                "/assets/none.js",
                "/assets/games/none.js",
                "/assets/games/isolation.yaml",
                "/assets/%2e%2e/Pages.class",
                "/data/matches/9")) {
            assertThat(send(request(path)).statusCode()).as(path).isEqualTo(404);
        }
    }

    private void awaitOnly(String name) throws Exception {
        while (!get("/data/tournaments/1/awaited").findValuesAsText("name").equals(List.of(name))) {
            Thread.sleep(20);
        }
    }

    private static String firstMove(Turn turn) {
        return turn.legal().get(0);
    }

    private JsonNode get(String path) throws Exception {
        HttpResponse<String> response = send(request(path));
        assertThat(response.statusCode()).as(response.body()).isEqualTo(200);
        return Agon.parse(response.body());
    }

    private HttpRequest.Builder request(String path) {
        return HttpRequest.newBuilder(URI.create(site.url(path)));
    }

    private static HttpResponse<String> send(HttpRequest.Builder request) throws Exception {
        return HTTP.send(request.build(), BodyHandlers.ofString());
    }
}
