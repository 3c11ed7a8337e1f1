package agon.server;

import static org.assertj.core.api.Assertions.assertThat;

import agon.json.Json;
import agon.report.Audience;
import agon.report.Reporter;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayInputStream;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ApiTest extends Stage {
    private static final String DUEL = "{game: tictactoe, rounds: 3, seed: 987654321, agents: [random, greedy]";

    @Test
    void aTournamentIsItsPublicReportInEveryFormatWithNoSeed() throws Exception {
        serve(DUEL + "}");
        JsonNode report = finished(1);
        assertThat(report).isEqualTo(Json.MAPPER.readTree(Json.write(new Reporter(store, 1).report(Audience.PUBLIC))));
        assertThat(report + "" + get("/api/tournaments") + get("/api/matches/1"))
                .doesNotContain("987654321");
        HttpResponse<String> csv = send(request("/api/tournaments/1?format=csv"));
        assertThat(csv.body()).startsWith("rank,name");
        assertThat(csv.headers().firstValue("Content-Type")).contains("text/csv; charset=utf-8");
        assertThat(get("/api/matches/1?details").get("details").size())
                .isEqualTo(get("/api/matches/1").get("moves").size());
    }

    @Test
    void followingTheLinksGivesEveryItemOnce() throws Exception {
        accounts.add(List.of("a/b", "Zoë & co", "m"), false);
        serve(DUEL + ", name: one}", DUEL + ", name: two}", DUEL + ", name: three}");
        guest("Guest");
        finished(1);
        assertThat(follow("/api/tournaments?limit=2", "name")).containsExactly("three", "two", "one");
        assertThat(follow("/api/bots?limit=1", "name")).containsExactly("a/b", "Guest", "m", "Zoë & co");
        assertThat(follow("/api/tournaments/1/matches?limit=3", "match"))
                .containsExactlyInAnyOrder("1", "2", "3", "4", "5", "6");
    }

    @Test
    void aPlayersMatchesAreThoseOfTheWholeListThatItPlayed() throws Exception {
        serve("{game: tictactoe, rounds: 3, agents: {A: random, B: random, C & D: random}}");
        finished(1);
        List<String> expected = new ArrayList<>();
        for (JsonNode match : get("/api/tournaments/1/matches")) {
            if (match.get("players").toString().contains("C & D")) {
                expected.add(match.get("match").asText());
            }
        }
        assertThat(follow("/api/tournaments/1/matches?player=C+%26+D&limit=5", "match"))
                .hasSize(12)
                .isEqualTo(expected);
        assertThat(get("/api/tournaments/1/matches?player=nobody")).isEmpty();
    }

    @Test
    void aPageOfLongMatchesEndsEarlyAndItsLinkKeepsTheDetails() throws Exception {
        serve("{game: 2048, rounds: 60, seed: 1, agents: ['expectimax:depth=1', 'expectimax:depth=1']}");
        finished(1);
        HttpResponse<String> page = send(request("/api/tournaments/1/matches?details&limit=1000"));
        assertThat(page.body().length()).isLessThan(4 << 20);
        String link = page.headers().firstValue("Link").orElseThrow();
        assertThat(get(link.substring(1, link.indexOf('>'))).get(0).has("details"))
                .isTrue();
        assertThat(follow("/api/tournaments/1/matches?details&limit=1000", "match"))
                .hasSize(120)
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @CsvSource({
        "GET, /api/tournaments/7, 404",
        "GET, /api/tournaments/7/matches, 404",
        "GET, /api/matches/99999999999999999999, 404",
        "GET, /api/nothing, 404",
        "GET, /api/bots?limit=0, 400",
        "GET, /api/tournaments?before=x, 400",
        "GET, /api/tournaments/1?format=pdf, 400",
        "GET, /bot, 426",
        "DELETE, /api/tournaments/1, 405",
        "POST, /api/tournaments, 401"
    })
    void aWrongRequestGetsItsStatusAndAReason(String method, String path, int status) throws Exception {
        serve();
        HttpResponse<String> response = send(request(path).method(method, HttpRequest.BodyPublishers.noBody()));
        assertThat(response.statusCode()).isEqualTo(status);
        assertThat(Json.MAPPER.readTree(response.body()).get("error").asText()).isNotBlank();
    }

    @Test
    void onlyAnOrganiserStartsATournamentAndNotEvenOneMayNameACommandOrAFile() throws Exception {
        String admin = accounts.add(List.of("teacher"), true).get(0).token();
        serve();
        assertThat(post(register("alice"), DUEL + "}", "").statusCode()).isEqualTo(401);
        for (String file : List.of(
                "agents: [random, 'exec:python3 -V']",
                "{agents: [random, greedy], openings: list.txt}",
                "{agents-from: '*', command: python3}",
                "{game: 2048, agents: [random, 'expectimax:eval=ntuple,weights=w.bin']}")) {
            assertThat(post(admin, file, "").body()).as(file).contains("over the network");
        }
        assertThat(post(admin, DUEL + "}", "?agents=exec:python3").body()).contains("over the network");
        assertThat(store.tournaments().all()).isEmpty();
        HttpResponse<String> created = post(admin, DUEL + "}", "?rounds=1&agents=minimax");
        assertThat(created.headers().firstValue("Location")).contains("/api/tournaments/1");
        assertThat(finished(1).get("matches").asInt()).isEqualTo(6);
    }

    @Test
    void metricsCountWhatHasBeenPlayedAndAreCompressedForThoseWhoAsk() throws Exception {
        serve();
        Wire bot = guest("alice").seek("'game':'tictactoe','opponent':'random','matches':1");
        bot.answer(bot.await("turn"));
        bot.send("{'type':'resign','id':" + bot.next("turn").get("id") + "}").next("end");
        String metrics = send(request("/metrics")).body();
        assertThat(metrics.lines())
                .contains(
                        "agon_bots_connected 1.0",
                        "agon_matches_total 1.0",
                        "agon_moves_total 2.0",
                        "agon_forfeits_total{reason=\"resign\"} 1.0");
        byte[] zipped = HTTP.send(
                        request("/metrics").header("Accept-Encoding", "gzip").build(),
                        HttpResponse.BodyHandlers.ofByteArray())
                .body();
        assertThat(new GZIPInputStream(new ByteArrayInputStream(zipped)).readAllBytes())
                .asString()
                .contains("agon_matches_total 1.0");
        assertThat(get("/healthz").get("status").asText()).isEqualTo("ok");
    }

    @Test
    void aMatchThatCannotBeStoredIsVoidAndStopsTheServer() throws Exception {
        serve();
        execute("DROP TABLE matches");
        Wire bot = guest("alice").seek("'game':'tictactoe','opponent':'random','matches':1");
        bot.send("{'type':'resign','id':" + bot.await("turn").get("id") + "}").error("match_abandoned");
        assertThat(server.stopped()).isCompletedExceptionally();
        server.close();
        server = null;
    }

    private HttpResponse<String> post(String token, String file, String query) throws Exception {
        return send(request("/api/tournaments" + query)
                .header("Authorization", "Bearer " + token)
                .POST(HttpRequest.BodyPublishers.ofString(file)));
    }

    private List<String> follow(String first, String field) throws Exception {
        List<String> values = new ArrayList<>();
        for (Optional<String> path = Optional.of(first); path.isPresent(); ) {
            HttpResponse<String> page = send(request(path.get()));
            Json.MAPPER
                    .readTree(page.body())
                    .forEach(item -> values.add(item.get(field).asText()));
            path = page.headers().firstValue("Link").map(link -> link.substring(1, link.indexOf('>')));
        }
        return values;
    }
}
