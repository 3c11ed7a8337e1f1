package agon.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import agon.definition.Definer;
import agon.definition.Draft;
import agon.definition.Key;
import agon.json.Json;
import agon.ladder.LadderTerms;
import agon.report.Audience;
import agon.report.Report;
import agon.report.ReportFormat;
import agon.report.Reporter;
import agon.standings.Standing;
import agon.store.Departure;
import agon.submission.Bundle;
import agon.upload.Uploads;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The bots are shell scripts, and are trusted, so that these tests need no sandbox and no other language. */
class UploadTest extends Stage {
    private static final String LADDER = """
            game: tictactoe
            schedule: ladder
            move-time: 60s
            rounds: 1
            sandbox: off
            agents: [random, greedy]
            """;
    private static final String OPEN = LADDER + "submissions: open\n";
    private static final String SECRET = "only-the-author-may-read-this";
    private static final String PLAYS = """
            echo '{"type":"hello","protocol":1}'
            while read -r line; do
              case $line in *'"type":"turn"'*)
                echo only-the-author-may-read-this >&2
                id=${line#*'"id":'}; move=${line#*'"legal":["'}
                echo '{"type":"move","id":'"${id%%[,\\}]*}"',"move":"'"${move%%'"'*}"'"}'
              esac
            done
            """;
    private static final String MOVES_ILLEGALLY = PLAYS.replace("move=${line#", "move=z9${line#");

    @Test
    void theLatestVersionThatWorksIsRatedAndOlderResultsStayWithTheirs() throws Exception {
        serve(OPEN);
        String ada = register("Ada");
        JsonNode first = handIn(ada, bot("echo compiled", PLAYS));
        assertThat(first.path("state").asText()).as(first.toString()).isEqualTo("working");
        assertThat(first.path("log").asText()).isEqualTo("compiled");
        assertThat(get("/api/matches/" + first.path("test")).path("versions")).hasToString("[1,null]");
        rated("Ada", 1);
        assertThat(handIn(ada, bot("echo no such header; false", PLAYS))
                        .path("log")
                        .asText())
                .contains("no such header");
        assertThat(handIn(ada, bot("", "echo cannot import >&2")).path("log").asText())
                .contains("cannot import");
        JsonNode illegal = handIn(ada, bot("", MOVES_ILLEGALLY));
        assertThat(illegal.path("log").asText()).contains("z9", SECRET);
        assertThat(read(ada, "/api/submissions").findValuesAsText("state"))
                .containsExactly("broken", "broken", "broken", "working");
        rated("Ada", 1);

        handIn(ada, bot("", PLAYS));
        JsonNode report = rated("Ada", 5);
        assertThat(report.path("standings").findValuesAsText("name"))
                .containsExactlyInAnyOrder("Ada", "random", "greedy");
        assertThat(report.path("entrants")).hasSize(3);
        assertThat(report.at("/crosstable/played")).hasSize(3);
        server.close();
        Map<Integer, Integer> played = new HashMap<>();
        store.matches().each(1, match -> match.versions().forEach(version -> played.merge(version, 1, Integer::sum)));
        assertThat(played).containsOnlyKeys(0, 1, 5);
        Report stored = new Reporter(store, 1).report(Audience.ORGANISER);
        assertThat(stored.standings())
                .filteredOn(line -> line.name().equals("Ada"))
                .extracting(Standing::played)
                .containsExactly(played.get(5));
        assertThat(stored.replaced()).extracting(Standing::played).containsExactly(played.get(1));

        serve(OPEN);
        assertThat(get("/api/tournaments/1/matches?player=Ada&limit=1000")
                        .findValues("versions")
                        .toString())
                .contains("1", "5");
        assertThat(get("/data/tournaments/1/matches?player=Ada").path("count").asInt())
                .isGreaterThanOrEqualTo(played.get(1) + played.get(5));
        JsonNode own = read(ada, "/data/courses/1/student");
        assertThat(own.path("standings").fieldNames()).toIterable().containsExactlyInAnyOrder("1", "5");
        assertThat(own.path("tests")).hasSize(3);
    }

    @Test
    void onlyTheAuthorAndAnOrganiserSeeCodeOrLogs() throws Exception {
        serve(OPEN);
        String ada = register("Ada");
        String eve = register("Eve");
        String admin = accounts.add(List.of("teacher"), true).get(0).token();
        handIn(register("Bob"), bot("echo " + SECRET + "; false", PLAYS));
        JsonNode version = handIn(ada, bot("echo " + SECRET, PLAYS));
        JsonNode illegal = handIn(ada, bot("", MOVES_ILLEGALLY));
        assertThat(standing(rated("Ada", 1), "Bob").path("departure").asText()).isEqualTo("broken");
        String match = get("/api/tournaments/1/matches?player=Ada&limit=1")
                .at("/0/match")
                .asText();
        String path = "/api/submissions/" + version.path("id");
        List<String> own = List.of(
                path,
                "/api/submissions?name=Ada",
                "/data/courses/1/student?name=Ada",
                "/data/matches/" + match + "/log",
                "/data/matches/" + version.path("test") + "/log");
        for (String address : own) {
            assertThat(send(as(ada, address)).body()).as(address).contains(SECRET);
            assertThat(send(as(admin, address)).body()).as(address).contains(SECRET);
            assertThat(send(request(address)).statusCode()).as(address).isEqualTo(401);
        }
        assertThat(send(as(admin, "/data/courses/1/students")).body()).contains(SECRET, "Eve");
        List<String> all = new ArrayList<>(own);
        all.addAll(List.of(
                "/api/ladders",
                "/api/bots",
                "/api/tournaments/1/matches?details",
                "/api/matches/" + illegal.path("test") + "?details",
                "/data/home",
                "/data/courses",
                "/data/courses/1/students",
                "/data/tournaments/1",
                "/data/tournaments/1/matches",
                "/data/bots?name=Ada",
                "/data/bots?name=Bob",
                "/data/matches/" + illegal.path("test"),
                "/metrics"));
        Arrays.stream(ReportFormat.values()).forEach(format -> all.add("/api/ladders/1?format=" + format));
        for (String address : all) {
            assertThat(send(as(eve, address)).body()).as(address).doesNotContain(SECRET);
        }
        assertThat(send(as(eve, path + "/code")).statusCode()).isEqualTo(404);
        assertThat(post(eve, path + "/test", new byte[0]).statusCode()).isEqualTo(404);
        assertThat(HTTP.send(as(admin, path + "/code").build(), HttpResponse.BodyHandlers.ofByteArray())
                        .body())
                .isEqualTo(Bundle.unzip(bot("echo " + SECRET, PLAYS)).zip());

        assertThat(post(eve, "/api/tokens?name=Ada", new byte[0]).statusCode()).isEqualTo(403);
        assertThat(post(admin, "/api/tokens?name=teacher", new byte[0]).statusCode())
                .isEqualTo(404);
        String renewed = json(post(admin, "/api/tokens?name=ada", new byte[0]))
                .path("token")
                .asText();
        assertThat(send(as(ada, path)).statusCode()).isEqualTo(401);
        JsonNode test = json(post(renewed, path + "/test?opponent=greedy", new byte[0]));
        assertThat(eventually(() -> store.matches().find(test.path("match").asLong()), Optional::isPresent)
                        .orElseThrow()
                        .players())
                .containsExactlyInAnyOrder("Ada", "greedy");
    }

    @Test
    void withoutTheKeyOrAfterTheDeadlineNoCodeIsTaken() throws Exception {
        serve(LADDER);
        String ada = register("Ada");
        assertThat(post(ada, "/api/submissions", bot("", PLAYS)).statusCode()).isEqualTo(403);
        server.close();
        execute("DELETE FROM served_files");
        serve(OPEN + "until: 1h");
        assertThat(post(ada, "/api/submissions", bot("", PLAYS)).statusCode()).isEqualTo(201);
        server.close();
        execute("UPDATE tournaments SET until = 1");
        serve(OPEN + "until: 1h");
        assertThat(post(ada, "/api/submissions", bot("", PLAYS)).statusCode()).isEqualTo(403);
        // What came in time is tested all the same.
        assertThat(verdict(ada, 1).path("state").asText()).isEqualTo("working");
        assertThat(read(ada, "/api/submissions")).hasSize(1);
        assertThatThrownBy(() -> new Definer(CATALOG).define(new Draft().set(Key.SUBMISSIONS, "open")))
                .hasMessageContaining("for a ladder");
    }

    @Test
    void anUploadPastALimitIsRefusedAndIsNoVersion() throws Exception {
        serve(OPEN);
        String ada = register("Ada");
        byte[] noise = new byte[1 << 20];
        new Random(1).nextBytes(noise);
        byte[] large = zip(Map.of(
                "agon.yaml",
                "run: sh bot.sh",
                "bot.sh",
                PLAYS,
                "weights",
                HexFormat.of().formatHex(noise)));
        assertThat(post("agon_unknown", "/api/submissions", large).statusCode()).isEqualTo(401);
        assertThat(post(accounts.add(List.of("teacher"), true).get(0).token(), "/api/submissions", large)
                        .statusCode())
                .isEqualTo(403);
        assertThat(post(ada, "/api/submissions", new byte[Uploads.MOST_BYTES + 1])
                        .statusCode())
                .isEqualTo(413);
        assertThat(post(ada, "/api/submissions?game=2048", large).statusCode()).isEqualTo(400);
        for (byte[] unfit : List.of(
                new byte[0],
                noise,
                zip(Map.of("../bot.py", "")),
                zip(Map.of("bot.py", " ".repeat(Bundle.MOST_BYTES + 1))))) {
            assertThat(post(ada, "/api/submissions", unfit).statusCode()).isEqualTo(400);
        }
        assertThat(post(ada, "/api/submissions?file=../bot.py", noise).statusCode())
                .isEqualTo(400);
        assertThat(read(ada, "/api/submissions")).isEmpty();

        assertThat(handIn(ada, large).path("state").asText()).isEqualTo("working");
        HttpRequest.BodyPublisher chunked = BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(large));
        assertThat(send(as(ada, "/api/submissions").expectContinue(true).POST(chunked))
                        .statusCode())
                .isEqualTo(201);
        verdict(ada, 2);
        execute("UPDATE versions SET bytes = 128 << 20");
        assertThat(post(ada, "/api/submissions", large).body()).contains("MiB of files a day");
        execute("""
                WITH RECURSIVE more (number) AS (SELECT 3 UNION ALL SELECT number + 1 FROM more WHERE number < 60)
                INSERT INTO versions (ladder, game, key, name, number, submitted, uploaded, spec, bytes, state)
                SELECT ladder, game, key, name, more.number, submitted, 1, spec, 0, 'BROKEN' FROM more, versions WHERE id = 1
                """);
        assertThat(post(ada, "/api/submissions", large).body()).contains("60 versions an hour");
        execute("UPDATE versions SET state = 'WAITING' WHERE number > 50");
        assertThat(post(ada, "/api/submissions", large).body()).contains("10 of your versions are waiting");
        String bob = register("Bob");
        for (int attempt = 0; attempt < 20; attempt++) {
            assertThat(post(bob, "/api/submissions", new byte[1]).statusCode()).isEqualTo(400);
        }
        assertThat(post(bob, "/api/submissions", large).statusCode()).isEqualTo(429);
    }

    @Test
    void aFolderGivesVersionsAndABrokenOneStopsNothing() throws Exception {
        Files.createDirectories(folder.resolve("class"));
        String file = LADDER + "agents-from: class/*\ncommand: sh bot.sh\n";
        serve(file);
        write("ada", PLAYS);
        write("greedy", PLAYS);
        write("bob", "exit 1");
        rated("ada", 1);
        rated("greedy (submitted)", 1);
        eventually(() -> get("/api/ladders/1").findValuesAsText("departure"), List.of("broken")::equals);
        assertThat(post(register("ada"), "/api/submissions", bot("", PLAYS)).statusCode())
                .isEqualTo(403);
        server.close();
        write("bob", PLAYS);
        serve(file);
        rated("bob", 2);
        write("ada", PLAYS + "# Improved.\n");
        assertThat(rated("ada", 2).path("standings")).hasSize(5);
        assertThat(store.versions().before(Long.MAX_VALUE, null, 100)).hasSize(5);
    }

    @Test
    void aFinalAndALaterLadderEnterEachLatestWorkingVersion() throws Exception {
        serve(OPEN);
        String admin = accounts.add(List.of("teacher"), true).get(0).token();
        byte[] cup = "game: tictactoe\nrounds: 1\nmove-time: 60s\nagents: ['submitted:*']\nbaselines: [random]"
                .getBytes(UTF_8);
        assertThat(post(admin, "/api/tournaments", cup).body()).contains("nothing has been handed in");
        String ada = register("Ada");
        handIn(ada, bot("", PLAYS));
        handIn(register("Bob"), bot("", MOVES_ILLEGALLY));
        handIn(register("Gone"), bot("", PLAYS));
        accounts.revoke(List.of("Gone"));
        handIn(ada, bot("false", PLAYS));
        post(register("Late"), "/api/submissions", bot("sleep 0.3", PLAYS));
        assertThat(post(admin, "/api/tournaments?sandbox=off", cup).statusCode())
                .isEqualTo(400);
        JsonNode report =
                finished(json(post(admin, "/api/tournaments", cup)).path("id").asLong());
        assertThat(report.path("standings").findValuesAsText("name"))
                .containsExactlyInAnyOrder("Ada", "Bob", "Late", "random");
        assertThat(standing(report, "Ada").path("version").asInt()).isEqualTo(1);
        assertThat(standing(report, "Late").path("played").asInt()).isEqualTo(2);
        assertThat(standing(report, "Bob").path("departure").asText()).isEqualTo("broken");

        server.close();
        serve(OPEN + "until: 2h");
        eventually(() -> standing(get("/api/ladders/3"), "Ada").path("played").asInt(), played -> played > 0);
        store.tournaments().depart(3, store.tournaments().get(3).numbers().get("Ada"), Departure.WITHDRAWN);
        handIn(ada, bot("", PLAYS));
        server.close();
        assertThat(store.tournaments().get(3).numbersOf("Ada")).hasSize(1);
        store.tournaments().delete(1);
        assertThat(store.versions().of("tictactoe:size=3x3,k=3", "ada", 10))
                .extracting(version -> version.version().number())
                .containsExactly(3, 1);
    }

    @Test
    void eachVariantOfAGameHasItsOwnVersionsAndOneAuthorsSlowBuildsHoldUpNobody() throws Exception {
        serve(OPEN, OPEN.replace("tictactoe", "tictactoe:size=4x4"));
        String ada = register("Ada");
        assertThat(post(ada, "/api/submissions?game=tictactoe", bot("", PLAYS)).body())
                .contains("size=3x3", "size=4x4", "--game");
        Path gate = folder.resolve("gate");
        for (int version = 1; version <= 3; version++) {
            json(post(
                    ada,
                    "/api/submissions?game=tictactoe:size=4x4",
                    bot("until test -e " + gate + "; do sleep 0.05; done", PLAYS + "# " + version)));
        }
        String bob = register("Bob");
        json(post(bob, "/api/submissions?game=tictactoe:size=3x3", bot("", PLAYS)));
        rated("Bob", 1);
        assertThat(read(ada, "/api/submissions").findValuesAsText("queued")).containsExactly("1", "0", "0");
        Files.createFile(gate);
        verdict(ada, 3);
        assertThat(get("/api/ladders/1").path("entrants")).hasToString("[\"random\",\"greedy\",\"Bob\"]");
    }

    @Test
    void aLadderOfAnEarlierFormatKeepsItsTerms() throws Exception {
        serve("game: tictactoe\nschedule: ladder\nagents: [random]");
        server.close();
        execute("UPDATE ladders SET terms = '{\"entered\":1,\"times\":{\"MOVE_TIME\":\"7s\"}}'");
        assertThat(LadderTerms.load(store, 1).keys()).containsExactly(Map.entry(Key.MOVE_TIME, "7s"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"2048", "sliding:size=2x2", "isolation:size=4x4,players=3"})
    void everyKindOfGameRatesItsVersions(String game) throws Exception {
        serve(OPEN.replace("tictactoe", game).replace("[random, greedy]", "{a: random, b: random}"));
        String ada = register("Ada");
        for (int version = 1; version <= 2; version++) {
            JsonNode verdict = handIn(ada, bot("", PLAYS));
            assertThat(verdict.path("state").asText()).as(verdict.toString()).isEqualTo("working");
            assertThat(rated("Ada", version).path("standings")).hasSize(3);
        }
        assertThat(read(ada, "/data/courses/1/student").path("standings")).hasSize(2);
    }

    /** Waits until this version has a rated match, and returns the ladder's report. */
    private JsonNode rated(String name, int version) throws Exception {
        return eventually(
                () -> get("/api/ladders/1"),
                report -> report.path("standings")
                        .valueStream()
                        .anyMatch(line -> line.path("name").asText().equals(name)
                                && line.path("version").asInt() == version
                                && line.path("played").asInt() > 0));
    }

    private JsonNode handIn(String token, byte[] zip) throws Exception {
        return verdict(
                token, json(post(token, "/api/submissions", zip)).path("id").asLong());
    }

    private JsonNode verdict(String token, long id) throws Exception {
        return eventually(
                () -> read(token, "/api/submissions/" + id),
                version -> !version.path("state").asText().equals("waiting"));
    }

    private JsonNode read(String token, String path) throws Exception {
        return json(send(as(token, path)));
    }

    private HttpResponse<String> post(String token, String path, byte[] body) throws Exception {
        return send(as(token, path).POST(BodyPublishers.ofByteArray(body)));
    }

    private HttpRequest.Builder as(String token, String path) {
        return request(path).header("Authorization", "Bearer " + token);
    }

    /** It appears whole, so that no reading of the folder can catch it half written. */
    private void write(String author, String script) throws IOException {
        Path draft = Files.createDirectories(folder.resolve("draft"));
        Files.writeString(draft.resolve("bot.sh"), script);
        Path own = folder.resolve("class").resolve(author);
        if (Files.exists(own)) {
            Files.move(draft.resolve("bot.sh"), own.resolve("bot.sh"), StandardCopyOption.ATOMIC_MOVE);
        } else {
            Files.move(draft, own);
        }
    }

    private static JsonNode json(HttpResponse<String> response) throws IOException {
        assertThat(response.statusCode()).as(response.body()).isBetween(200, 201);
        return Json.MAPPER.readTree(response.body());
    }

    private static byte[] bot(String build, String script) throws IOException {
        return zip(Map.of(
                "agon.yaml",
                (build.isEmpty() ? "" : "build: '" + build + "'\n") + "run: sh bot.sh\n",
                "bot.sh",
                script));
    }

    private static byte[] zip(Map<String, String> files) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, String> file : files.entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(file.getValue().getBytes(UTF_8));
            }
        }
        return bytes.toByteArray();
    }
}
