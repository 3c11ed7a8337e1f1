package agon.server;

import static org.assertj.core.api.Assertions.assertThat;

import agon.store.Departure;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class LadderTest extends Stage {
    private static final String SMALL = "{game: tictactoe, schedule: ladder, rounds: 2, agents: [random, greedy]";

    @Test
    void aSeekWithNoOpponentOpensTheGamesLadderWhereTheBundledAgentsWait() throws Exception {
        serve();
        Wire bot = guest("alice").seek("'game':'tictactoe','matches':6");
        assertThat(bot.play(6)).extracting(end -> end.get("seat").asInt()).containsExactly(0, 1, 0, 1, 0, 1);
        JsonNode ladder = get("/api/ladders").get(0);
        assertThat(standing(ladder, "alice").get("played").asInt()).isEqualTo(6);
        assertThat(standing(ladder, "random").has("elo")).isTrue();
        assertThat(get("/api/tournaments")).isEmpty();
    }

    @Test
    void botsMeetEachOtherAndTheAgents() throws Exception {
        serve(SMALL + "}");
        List<Wire> bots = List.of(guest("a"), guest("b"), guest("c"));
        for (Wire bot : bots) {
            var unused = bot.seek("'game':'tictactoe'").playAside(Integer.MAX_VALUE);
        }
        JsonNode report = eventually(
                () -> get("/api/ladders/1"),
                seen -> seen.get("standings").size() == 5
                        && seen.at("/crosstable/played")
                                        .valueStream()
                                        .flatMap(JsonNode::valueStream)
                                        .filter(met -> met.asInt() > 0)
                                        .count()
                                == 5 * 4);
        assertThat(report.get("forfeits")).isEmpty();
    }

    @Test
    void aFilesTimeAndEveryResultSurviveARestart() throws Exception {
        String token = register("alice");
        serve(SMALL + ", clock: 70s+1s}");
        bot(token).seek("'game':'tictactoe','matches':2").play(2);
        server.close();
        serve();
        bot(token).seek("'game':'tictactoe','matches':1").play(1);
        JsonNode turn = guest("greedy2").seek("'game':'tictactoe'").await("turn");
        assertThat(turn.get("timeMs").asInt()).isEqualTo(70_000);
        JsonNode report = eventually(
                () -> get("/api/ladders/1"), seen -> seen.get("matches").asInt() == 4 + 3);
        assertThat(standing(report, "alice").get("played").asInt()).isEqualTo(3);
        assertThat(get("/api/ladders")).hasSize(1);
    }

    @Test
    void theServedFileSetsTheTermsWhateverWasServedBefore() throws Exception {
        for (int seconds : List.of(50, 70, 50)) {
            serve(SMALL + ", move-time: " + seconds + "s}");
            JsonNode turn = guest("alice").seek("'game':'tictactoe'").await("turn");

            assertThat(turn.get("timeMs").asInt()).isEqualTo(1000 * seconds);
            assertThat(get("/api/ladders").findValuesAsText("status")).containsOnlyOnce("running");
            server.close();
        }
    }

    @Test
    void theAutomaticLadderStaysOpenBehindAServedOne() throws Exception {
        serve();
        guest("alice").seek("'game':'tictactoe','matches':1").play(1);
        server.close();
        serve(SMALL + "}");

        assertThat(get("/api/ladders").findValuesAsText("status")).containsExactly("running", "running");
    }

    @Test
    void droppingTheConnectionIsALoss() throws Exception {
        serve(SMALL + ", move-time: 300ms, lag: 0, grace: 0}");
        try (Wire bot = guest("alice")) {
            bot.seek("'game':'tictactoe'").await("turn");
        }
        JsonNode report = eventually(
                () -> get("/api/ladders/1"), seen -> !seen.get("forfeits").isEmpty());
        assertThat(standing(report, "alice").get("losses").asInt()).isOne();
        assertThat(report.at("/forfeits/0/reason").asText()).isIn("disconnect", "timeout");
    }

    @Test
    void whoeverRegistersAGuestsNameStartsAfresh() throws Exception {
        serve(SMALL + "}");
        guest("alice").seek("'game':'tictactoe','matches':3").play(3);
        String token = register("Alice");
        bot(token).seek("'game':'tictactoe','matches':1").play(1);
        server.close();
        serve();
        bot(token).seek("'game':'tictactoe','matches':1").play(1);
        JsonNode report = get("/api/ladders/1");
        assertThat(standing(report, "alice (guest)").get("played").asInt()).isEqualTo(3);
        assertThat(standing(report, "Alice").get("played").asInt()).isEqualTo(2);
    }

    @Test
    void aBotThatTheFileEntersNeedNotSeekAndCanBeWithdrawn() throws Exception {
        serve("{game: 2048, schedule: ladder, rounds: 1, agents: [random, 'remote:alice']}");
        Wire alice = guest("alice");
        double points = alice.play(1).get(0).at("/scores/0").asDouble();
        assertThat(standing(get("/api/ladders/1"), "alice").get("meanScore").asDouble())
                .isEqualTo(points);
        store.tournaments().depart(1, 1, Departure.WITHDRAWN);
        server.close();
        serve();
        assertThat(guest("alice").seek("'game':'2048'").error("unauthorized")).contains("withdrawn");
    }

    @Test
    void aLadderClosesWhenItsTimeComes() throws Exception {
        serve(SMALL + ", until: 1s}");
        assertThat(finished(1).get("schedule").asText()).isEqualTo("ladder");
    }

    @Test
    void aLadderOfThreeSeatsFillsThemWithAgents() throws Exception {
        serve("{game: 'isolation:players=3', schedule: ladder, rounds: 1, agents: [random, greedy]}");
        String seek = "'game':'isolation:players=3','matches':3";
        CompletableFuture<List<JsonNode>> other = guest("b").seek(seek).playAside(3);
        guest("a").seek(seek).play(3);
        other.join();
        assertThat(standing(get("/api/ladders/1"), "a").get("played").asInt()).isEqualTo(3);
    }
}
