package agon.server;

import static org.assertj.core.api.Assertions.assertThat;

import agon.store.StoredMatch;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SeekTest extends Stage {
    @BeforeEach
    void start() {
        serve();
    }

    @ParameterizedTest
    @CsvSource({"tictactoe, tcp", "isolation, ws", "isolation:players=3, tcp", "isolation:slip=0.2, tcp", "2048, ws"})
    void whatABotIsToldAddsUpToTheMatchThatIsStoredByThen(String game, String link) throws Exception {
        Wire bot = (link.equals("tcp") ? tcp() : webSocket("")).hello("'name':'alice'");
        bot.seek("'game':'" + game + "','opponent':'random','matches':1");
        List<String> told = new ArrayList<>();
        JsonNode message = bot.next("start");
        message.get("moves").forEach(move -> told.add(move.asText()));
        while (!message.has("scores")) {
            message = bot.next();
            message.get("last").forEach(move -> told.add(move.asText()));
            if (message.has("legal")) {
                bot.answer(message);
            }
        }
        StoredMatch stored = store.matches().find(message.get("match").asLong()).orElseThrow();
        assertThat(stored.moves()).isEqualTo(told).isNotEmpty();
        assertThat(stored.faults()).isEmpty();
        assertThat(stored.tournament()).isZero();
    }

    @Test
    void seatsAlternateEvenAcrossSeeksAndNoMoreMatchesComeThanWereSought() throws Exception {
        Wire bot = guest("alice").seek("'game':'tictactoe','opponent':'Greedy','matches':3");
        List<JsonNode> ends = new ArrayList<>(bot.play(3));
        ends.addAll(bot.sync()
                .seek("'game':'TicTacToe:k=3','opponent':'greedy','matches':1")
                .play(1));
        assertThat(ends).extracting(end -> end.get("seat").asInt()).containsExactly(0, 1, 0, 1);
        bot.sync();
    }

    @Test
    void seeksSentTogetherAreAllPlayed() throws Exception {
        Wire bot = tcp().send("""
                {'type':'hello','protocol':1}
                {'type':'seek','game':'tictactoe','opponent':'random','matches':2}
                {'type':'seek','game':'isolation','opponent':'random','matches':1}
                {'type':'seek','game':'tictactoe','opponent':'random','matches':1}""");
        assertThat(bot.next("welcome").get("name").asText()).isEqualTo("guest-1");
        bot.play(4);
        assertThat(bot.starts)
                .extracting(start -> start.get("game").asText().split(":", -1)[0])
                .containsExactlyInAnyOrder("tictactoe", "tictactoe", "tictactoe", "isolation");
    }

    @Test
    void oneSeekFillsAllOfParallelAndNoMore() throws Exception {
        Wire bot = tcp().hello("'parallel':5").seek("'game':'isolation','opponent':'random'");
        for (int i = 0; i < 5; i++) {
            bot.await("turn");
        }
        assertThat(get("/api/bots").get(0).get("playing").asInt()).isEqualTo(5);
    }

    @Test
    void twoBotsMeetOnceEachSeeksTheOther() throws Exception {
        Wire alice = guest("alice");
        Wire bob = webSocket("").hello("'name':'Bob'");
        alice.seek("'game':'isolation','opponent':'bob','matches':2").sync();
        CompletableFuture<List<JsonNode>> bobs =
                bob.seek("'game':'isolation:size=7x7','opponent':'alice'").playAside(2);
        alice.play(2);
        assertThat(bobs.join()).extracting(end -> end.get("reason").asText()).containsOnly("rules");
        assertThat(alice.starts)
                .extracting(start -> start.get("players").toString())
                .containsExactlyInAnyOrder("[\"alice\",\"Bob\"]", "[\"Bob\",\"alice\"]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        chess                | random          | unknown_game
        isolation:size=99x99 | random          | unknown_game
        tictactoe            | nobody          | unknown_opponent
        tictactoe            | alice           | unknown_opponent
        tictactoe            | exec:python3 -V | unknown_opponent
        tictactoe            | id:memory=9999  | unknown_opponent
        isolation:players=3  | id              | unknown_opponent
        """)
    void aSeekThatCannotBeMetIsRefusedBeforeTheNextLineIsAnswered(String game, String opponent, String code)
            throws Exception {
        Wire bot = guest("alice").seek("'game':'" + game + "','opponent':'" + opponent + "'");
        bot.send("{'type':'ping'}").error(code);
        bot.next("pong");
    }

    @Test
    void anIllegalMoveCostsOneMatchAndABadOrStaleLineCostsNothing() throws Exception {
        Wire bot = guest("alice").seek("'game':'tictactoe','opponent':'random','matches':2");
        JsonNode turn = bot.await("turn");
        bot.send("thinking...").error("bad_message");
        bot.send("{'type':'move','id':" + turn.get("id") + ",'move':'z9'}").error("illegal_move");
        assertThat(bot.next("end").get("reason").asText()).isEqualTo("illegal");
        JsonNode next = bot.await("turn");
        bot.answer(turn).error("stale_turn");
        assertThat(bot.answer(next).play(1).get(0).get("reason").asText()).isEqualTo("rules");
    }

    @Test
    void aPersonGetsASlowClockAndAChoiceOfSeatAndNoLadder() throws Exception {
        Wire person = webSocket("?human&seat=1").hello("'name':'Ada'");
        person.seek("'game':'tictactoe'").error("unknown_opponent");
        JsonNode turn = person.seek("'game':'tictactoe','opponent':'random'").await("turn");
        assertThat(turn.get("seat").asInt()).isOne();
        assertThat(turn.get("timeMs").asInt()).isEqualTo(600_000);
        assertThat(get("/api/bots")).isEmpty();
    }
}
