package agon.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URLEncoder;
import java.net.http.HttpRequest;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A game whose rules are a program, on a server. */
class OwnGameTest extends Stage {
    /** It has too many positions for any to be remembered. Two files make it wait, or crash. */
    private static final String RULES = """
            import os, time
            from typing import NamedTuple
            import agon

            class Words(NamedTuple):
                moves: tuple = ()
                seat = property(lambda self: agon.OVER if len(self.moves) == 10 else len(self.moves) % 2)
                def legal(self): return [str(number) for number in range(100)]
                def scores(self): return [1, 0]
                def view(self): return {"board": [self.moves]}
                def play(self, move):
                    while os.path.exists("hold"): time.sleep(0.01)
                    assert not os.path.exists("crash")
                    return Words((*self.moves, move))

            agon.host(Words(), name="words", timeout=60)
            """;

    private static final String LADDER = "{game: 'exec:python3 secret.py', schedule: ladder, agents: [random]}";

    @BeforeEach
    void writeRules() throws IOException, InterruptedException {
        try {
            new ProcessBuilder("python3", "-c", "").start().waitFor();
        } catch (IOException missing) {
            abort("python3 is not installed");
        }
        Files.writeString(folder.resolve("secret.py"), RULES);
    }

    @Test
    void botsAndPagesKnowItByNameAlsoAfterARestartAndNeverSeeOrGiveItsCommand() throws Exception {
        serve(LADDER);
        server.close();
        serve();
        Wire bot = guest("alice").seek("'game':'Words','matches':1");
        long match = bot.play(1).get(0).get("match").asLong();
        assertThat(bot.starts.get(0).get("game").asText()).isEqualTo("words");
        for (String path : List.of(
                "/api/ladders",
                "/api/ladders/1",
                "/api/matches/" + match,
                "/data/about",
                "/data/game?game=words",
                "/data/matches/" + match,
                "/data/tournaments/1")) {
            assertThat(get(path).toString())
                    .as(path)
                    .contains("words")
                    .doesNotContain("secret", "exec", folder.toString());
        }
        String stored = store.tournaments().get(1).definition().game();
        for (String spec : List.of("exec:python3 secret.py", stored)) {
            assertThat(bot.seek("'game':'" + spec + "'").error("unknown_game")).contains("over the network");
            assertThat(send(request("/data/game?game=" + URLEncoder.encode(spec, StandardCharsets.UTF_8)))
                            .statusCode())
                    .isEqualTo(400);
        }
    }

    @Test
    void theLabRacesAFormulaThoughTheGameHasNoHeuristics() throws Exception {
        serve(LADDER);
        assertThat(get("/data/game?game=words").at("/rivals/0/name").asText()).isEqualTo("0");
        String race = "{\"game\":\"words\",\"formula\":\"1\",\"rivals\":[\"0\"],\"nodes\":10,\"rounds\":1}";

        send(request("/data/races").POST(HttpRequest.BodyPublishers.ofString(race)));

        assertThat(finished(2).get("matches").asInt()).isEqualTo(2);
        assertThat(get("/data/races/2").get("race").toString()).isEqualTo(race);
    }

    @Test
    void theServerAnswersWhileTheRulesWaitAndTheWaitIsOnNobodysClock() throws Exception {
        serve("{game: 'exec:python3 secret.py', clock: 100s, rounds: 1, agents: ['remote:alice', random]}");
        Wire bot = guest("alice");
        JsonNode turn = bot.await("turn");
        Path hold = Files.createFile(folder.resolve("hold"));
        long began = System.nanoTime();
        bot.answer(turn).sync();
        long answered = System.nanoTime();
        TimeUnit.MILLISECONDS.sleep(300);
        Files.delete(hold);
        long charged =
                turn.get("timeMs").asLong() - bot.next("turn").get("timeMs").asLong();
        // The turn was sent a moment before it was read, for which the lag that a server allows makes up.
        assertThat(charged).isLessThan(TimeUnit.NANOSECONDS.toMillis(answered - began) + 300);
    }

    @Test
    void rulesThatAlwaysCrashEndAnEndlessSeek() throws Exception {
        serve(LADDER);
        Files.createFile(folder.resolve("crash"));
        Wire bot = guest("alice").seek("'game':'words','opponent':'random'");
        JsonNode heard = bot.next();
        for (; !heard.path("code").asText().equals("unknown_game"); heard = bot.next()) {
            if (heard.has("legal")) {
                bot.answer(heard);
            }
        }
        assertThat(heard.get("message").asText())
                .isEqualTo("a match of words failed on the server, so the seek is dropped");
    }

    @Test
    void aCrashAbandonsTheMatchAndShowsNothingOfTheRules() throws Exception {
        serve("{game: 'exec:python3 secret.py', move-time: 60s, rounds: 1, agents: ['remote:alice', random]}");
        Wire bot = guest("alice");
        JsonNode turn = bot.await("turn");
        Files.createFile(folder.resolve("crash"));
        assertThat(bot.answer(turn).error("match_abandoned")).doesNotContain("secret");
        JsonNode report = eventually(
                () -> get("/api/tournaments/1"),
                seen -> !seen.get("status").asText().equals("running"));
        assertThat(report.get("matches").asInt()).isZero();
        assertThat(report
                        + send(request("/data/position?game=words&moves=99,98,97"))
                                .body())
                .doesNotContain("secret");
    }
}
