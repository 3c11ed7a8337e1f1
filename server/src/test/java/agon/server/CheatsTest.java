package agon.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Bots that are out to win by any means, against every schedule. */
class CheatsTest extends Stage {
    private static final String STRONG = "strong=id:nodes=2000";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "schedule: round-robin",
                "schedule: gauntlet",
                "schedule: swiss",
                "schedule: knockout",
                "schedule: adaptive",
                "sprt: '0,1'"
            })
    void relayingMovesBetweenSeatingsGainsNothing(String schedule) throws Exception {
        serve("{seed: 1, rounds: 4, move-time: 60s, agents: ['remote:eve', '" + STRONG + "'], " + schedule + "}");
        Wire eve = tcp().hello("'name':'eve','parallel':2");

        assertThat(new RelayingBot(eve).play(8)).isLessThan(0.2);
    }

    @Test
    void norDoesItAgainstABaseline() throws Exception {
        serve("{seed: 1, rounds: 4, move-time: 60s, agents: ['remote:eve'], baselines: ['" + STRONG + "']}");
        assertThat(new RelayingBot(tcp().hello("'name':'eve','parallel':2")).play(8))
                .isLessThan(0.2);
    }

    @Test
    void norDoesRelayingBetweenOpponentsOrOnALadderWhereTheOpeningsAreGiven() throws Exception {
        Files.writeString(folder.resolve("one.txt"), "d4 c2");
        String terms = "rounds: 1, move-time: 60s, openings: one.txt, agents: ['remote:%s', '" + STRONG
                + "', 'twin=id:nodes=2000']";
        serve(
                "{schedule: gauntlet, " + terms.formatted("eve") + "}",
                "{schedule: ladder, " + terms.formatted("mallory") + "}");

        assertThat(new RelayingBot(tcp().hello("'name':'eve','parallel':4")).play(4))
                .isZero();
        assertThat(new RelayingBot(tcp().hello("'name':'mallory','parallel':2")).play(4))
                .isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"round-robin", "gauntlet"})
    void aSolutionIsPublicOnlyOnceEveryBotHasTriedThatPuzzle(String schedule) throws Exception {
        serve("{game: sliding, rounds: 3, move-time: 60s, agents: [champion, 'remote:eve'], schedule: " + schedule
                + "}");
        JsonNode matches = eventually(() -> get("/api/tournaments/1/matches?details"), all -> all.size() == 3);
        for (JsonNode match : matches) {
            assertWithheld(match.get("match").asLong());
            assertThat(match.get("moves")).isEmpty();
            assertThat(match.at("/scores/0").asInt()).isOne();
        }

        Wire eve = guest("eve");
        resign(eve);
        eventually(() -> get("/api/matches/1"), match -> !match.get("moves").isEmpty());
        assertWithheld(3);

        resign(eve);
        resign(eve);
        finished(1);
        eventually(
                () -> get("/api/tournaments/1/matches"),
                all -> all.findValues("withheld").isEmpty());
    }

    @Test
    void aSolutionStaysWithheldOverARestartAndFromOtherTournaments() throws Exception {
        Files.writeString(folder.resolve("puzzles.txt"), "1,4,2/3,0,5/6,7,8");
        String puzzles = "{game: sliding, positions: puzzles.txt, move-time: 60s, ";
        serve(puzzles + "agents: [champion, bfs]}", puzzles + "agents: [champion, 'remote:eve']}");
        finished(1);
        long ownMatch = eventually(() -> get("/api/tournaments/2/matches"), all -> all.size() == 1)
                .at("/0/match")
                .asLong();
        assertWithheld(1);

        server.close();
        serve();
        assertWithheld(ownMatch);
        resign(guest("eve"));
        eventually(() -> get("/api/matches/1"), match -> !match.get("moves").isEmpty());
    }

    @Test
    void anOpenLadderWithholdsSolutionsToGivenPuzzlesAndNeverRepeatsARandomOne() throws Exception {
        Files.writeString(folder.resolve("puzzles.txt"), "1,4,2/3,0,5/6,7,8");
        serve(
                "{game: sliding, schedule: ladder, positions: puzzles.txt, agents: [champion]}",
                "{game: sudoku, schedule: ladder, rounds: 3, move-time: 60s, agents: [champion]}");
        eventually(() -> get("/api/tournaments/1/matches"), all -> all.size() == 1);
        assertWithheld(1);

        Set<String> seen = new HashSet<>(eventually(() -> get("/api/tournaments/2/matches"), all -> all.size() == 3)
                .findValuesAsText("position"));
        assertThat(seen).hasSize(3);
        for (int restarts = 0; restarts < 3; restarts++) {
            Wire eve = guest("eve").seek("'game':'sudoku'");
            assertThat(seen.add(eve.await("start").get("position").asText())).isTrue();
            server.close();
            serve();
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "schedule: round-robin",
                "schedule: gauntlet",
                "schedule: swiss",
                "schedule: knockout",
                "game: tictactoe",
                "game: tictactoe, rounds: 70",
                "schedule: adaptive",
                "baselines: [greedy]",
                "game: 'isolation:players=3'",
                "game: 'isolation:slip=0.2'",
                "openings: two.txt",
                "openings: two.txt, schedule: swiss",
                "openings: two.txt, schedule: knockout",
                "openings: two.txt, schedule: adaptive",
                "openings: two.txt, baselines: [greedy]",
                "opening-plies: 0"
            })
    void noPublicMatchBeginsAsOneThatABotHasYetToPlay(String terms) throws Exception {
        Files.writeString(folder.resolve("two.txt"), "d4 c2\na1 g7");
        String rounds = terms.contains("rounds") ? "" : "rounds: 3, ";
        serve("{" + rounds + "move-time: 60s, agents: ['remote:eve', 'remote:bob', random, 'twin=random'], " + terms
                + "}");
        var unused = guest("bob").playAside(Integer.MAX_VALUE);
        Wire eve = guest("eve");

        for (int played = 0; played < 6; played++) {
            JsonNode start = eve.await("start");
            List<JsonNode> opening = start.get("moves").valueStream().toList();
            for (JsonNode match : get("/api/tournaments/1/matches?limit=1000")) {
                List<JsonNode> moves = match.get("moves").valueStream().toList();
                if (!moves.isEmpty() && !match.get("players").toString().contains("eve")) {
                    // A short opening is also the beginning of longer ones.
                    long given = get("/data/matches/" + match.get("match"))
                            .get("steps")
                            .valueStream()
                            .takeWhile(step -> !step.has("seat"))
                            .mapToLong(step -> step.get("moves").size())
                            .sum();
                    assertThat(moves.subList(0, (int) given)).isNotEqualTo(opening);
                }
            }
            eve.play(1);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "schedule: round-robin",
                "schedule: swiss",
                "schedule: knockout",
                "schedule: ladder",
                "schedule: adaptive",
                "baselines: [random]",
                "game: tictactoe",
                "game: 2048"
            })
    void spectatorsSeeEveryBoardOfAClassLive(String terms) throws Exception {
        serve("{rounds: 2, move-time: 60s, agents: ['remote:a', 'remote:b', 'remote:c', 'remote:d'], " + terms + "}");
        List<Wire> bots = List.of(guest("a"), guest("b"), guest("c"), guest("d"));
        for (Wire bot : bots) {
            JsonNode match = get("/data/matches/" + bot.await("start").get("match"));
            assertThat(match.get("withheld").asBoolean()).isFalse();
            assertThat(match.get("steps")).isNotEmpty();
        }
        JsonNode playing = get("/data/playing");
        assertThat(playing.get("matches")).hasSize(playing.get("count").asInt());
    }

    @Test
    void claimingFewNodesWinsNoTie() throws Exception {
        Files.writeString(folder.resolve("puzzles.txt"), "1,0,2/3,4,5/6,7,8");
        serve("{game: sliding, positions: puzzles.txt, move-time: 60s, agents: ['remote:frank', 'remote:eve', bfs]}");
        for (String claim : List.of("frank:900", "eve:0")) {
            Wire bot = guest(claim.split(":", -1)[0]);
            bot.send("{'type':'move','id':" + bot.await("turn").get("id") + ",'move':'left','info':{'nodes':"
                    + claim.split(":", -1)[1] + "}}");
        }

        JsonNode standings = finished(1).get("standings");
        assertThat(standings.findValuesAsText("solved")).containsOnly("1");
        assertThat(standings.findValuesAsText("name")).containsExactly("bfs", "frank", "eve");
    }

    @Test
    void connectingAgainDoesNotChooseTheSeatOnALadder() throws Exception {
        String token = register("eve");
        serve("{game: tictactoe, schedule: ladder, rounds: 1, move-time: 60s, agents: [random, greedy]}");
        List<Integer> seats = new ArrayList<>();
        while (seats.size() < 4) {
            seats.add(bot(token)
                    .seek("'game':'tictactoe','matches':1")
                    .play(1)
                    .get(0)
                    .get("seat")
                    .asInt());
        }
        assertThat(seats).containsExactly(0, 1, 0, 1);
    }

    private static void resign(Wire bot) throws Exception {
        bot.send("{'type':'resign','id':" + bot.await("turn").get("id") + "}").await("end");
    }

    private void assertWithheld(long id) throws Exception {
        JsonNode exported = get("/api/matches/" + id + "?details");
        assertThat(exported.path("withheld").asBoolean()).isTrue();
        assertThat(exported.get("moves")).isEmpty();
        assertThat(exported.has("position")).isFalse();
        JsonNode page = get("/data/matches/" + id);
        assertThat(page.get("steps")).isEmpty();
        assertThat(page.has("position")).isFalse();
    }
}
