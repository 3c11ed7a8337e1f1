package agon.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import agon.spec.BadInput;
import agon.store.Departure;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class HostingTest extends Stage {
    private static final String CUP = """
            game: isolation:size=5x5
            rounds: 2
            move-time: 60s
            agents: [random, greedy, Alice=remote:alice, remote:bob]
            """;

    @Test
    void fixturesThatCanBePlayedAreWhileAnEntrantIsAwaited() throws Exception {
        serve(CUP);
        assertThat(guest("ALICE").play(8))
                .allMatch(end -> store.matches().find(end.get("match").asLong()).isPresent());
        JsonNode waiting = eventually(
                () -> get("/api/tournaments/1"), report -> report.get("matches").asInt() == 12);
        assertThat(waiting.get("status").asText()).isEqualTo("running");
        assertThat(standing(waiting, "Alice").get("played").asInt()).isEqualTo(8);
        assertThat(standing(waiting, "bob").get("played").asInt()).isZero();
    }

    @Test
    void aClassPlaysSideBySideAndEachBotOnlyAsManyMatchesAsItTakes() throws Exception {
        List<String> tokens = new ArrayList<>();
        for (int i = 0; i < 8; i++) {
            tokens.add(register("student " + i));
        }
        accounts.add(List.of("teacher"), true);
        serve("{game: tictactoe, rounds: 1, move-time: 60s, agents: ['remote:*']}");
        List<Wire> bots = new ArrayList<>();
        for (String token : tokens) {
            bots.add(bot(token));
        }
        eventually(() -> server.services().lobby().liveMatches().all().size(), playing -> playing == 4);
        assertThat(get("/api/bots").findValuesAsText("playing")).hasSize(8).containsOnly("1");
        bots.stream().map(bot -> bot.playAside(14)).toList().forEach(CompletableFuture::join);
        assertThat(finished(1).get("matches").asInt()).isEqualTo(56);
    }

    @Test
    void fixturesComeBeforeSeeks() throws Exception {
        serve("{game: tictactoe, rounds: 3, move-time: 60s, agents: ['remote:alice', 'remote:bob']}");
        Wire alice = guest("alice").seek("'game':'isolation','opponent':'random'");
        JsonNode friendly = alice.await("turn");
        CompletableFuture<List<JsonNode>> bob = guest("bob").sync().playAside(6);
        alice.answer(friendly).play(8);
        bob.join();
        assertThat(alice.starts)
                .extracting(start -> start.get("game").asText().startsWith("tictactoe"))
                .containsExactly(true, true, true, true, true, true, false);
    }

    @Test
    void anEntrantThatNeverComesIsListedAsAbsent() throws Exception {
        serve("{game: tictactoe, rounds: 1, wait: 100ms, agents: [random, greedy, 'remote:bob']}");
        JsonNode report = finished(1);
        assertThat(report.get("matches").asInt()).isEqualTo(2);
        assertThat(standing(report, "bob").get("departure").asText()).isEqualTo("absent");
    }

    @Test
    void withdrawingCutsShortAMatchWhichCountsAgainstNobody() throws Exception {
        serve("{game: tictactoe, rounds: 1, move-time: 60s, agents: [random, 'remote:bob', 'remote:carol']}");
        Wire bob = guest("bob");
        bob.await("turn");
        store.tournaments().depart(1, 1, Departure.WITHDRAWN);
        bob.error("match_abandoned");
        guest("carol").play(2);
        assertThat(standing(finished(1), "bob").get("played").asInt()).isZero();
    }

    @Test
    void aRestartedServerPlaysAgainWhatItCutShortAndBeginsNothingTwice() throws Exception {
        serve(CUP);
        Wire alice = guest("alice");
        alice.play(3);
        long cutShort = alice.await("turn").get("match").asLong();
        server.close();
        alice.refusal("match_abandoned");

        serve("# The same values\n" + CUP);
        CompletableFuture<List<JsonNode>> bob = guest("bob").playAside(12);
        assertThat(guest("alice").play(9)).anyMatch(end -> end.get("match").asLong() == cutShort);
        bob.join();
        JsonNode report = finished(1);
        assertThat(report.get("matches").asInt()).isEqualTo(24);
        assertThat(report.get("forfeits")).isEmpty();
        server.close();

        serve(CUP);
        assertThat(get("/api/tournaments")).hasSize(1);
    }

    @Test
    void aReconnectWithinTheMovesTimeLosesNothing() throws Exception {
        String token = register("alice");
        serve("{game: isolation, rounds: 1, move-time: 60s, agents: [random, 'remote:alice']}");
        Wire first = bot(token);
        first.answer(first.await("turn"));
        JsonNode turn = first.next("turn");
        first.close();

        Wire second = webSocket("").hello("'token':'" + token + "'");
        assertThat(second.next("start").get("moves").size()).isGreaterThanOrEqualTo(4);
        JsonNode again = second.next("turn");
        assertThat(again.get("state")).isEqualTo(turn.get("state"));
        assertThat(again.get("timeMs").asInt()).isLessThan(60_000);

        Wire third = bot(token);
        second.refusal("replaced");
        third.play(2);
        assertThat(finished(1).get("forfeits")).isEmpty();
    }

    @Test
    void aGuestsResultsDoNotPassToWhoeverRegistersItsName() throws Exception {
        serve("{game: tictactoe, rounds: 5, move-time: 60s, agents: [random, 'remote:alice', 'remote:bob']}");
        guest("alice").play(1);
        Wire alice = bot(register("alice"));
        bot(register("bob")).play(10);
        JsonNode report = finished(1);
        assertThat(report.get("standings").findValuesAsText("name"))
                .containsExactlyInAnyOrder("random", "alice (guest)", "bob");
        alice.sync();
    }

    @Test
    void swissRoundsAndThreeSeatsWorkWithBots() throws Exception {
        serve(
                "{game: tictactoe, schedule: swiss, rounds: 2, agents: [random, greedy, minimax, 'remote:a']}",
                "{game: 'isolation:players=3', rounds: 1, agents: [random, 'remote:a', 'remote:b']}");
        CompletableFuture<List<JsonNode>> b = guest("b").playAside(6);
        var unused = guest("a").playAside(Integer.MAX_VALUE);
        b.join();
        assertThat(standing(finished(1), "a").get("played").asInt()).isPositive();
        assertThat(finished(2).get("matches").asInt()).isEqualTo(6);
    }

    @Test
    void aMistakeInOneFileLeavesNoTournamentOfAnother() {
        assertThatThrownBy(() -> serve(CUP, "agents: [a=remote:bob, b=remote:Bob]"))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("entered twice");
        assertThat(store.tournaments().all()).isEmpty();
    }
}
