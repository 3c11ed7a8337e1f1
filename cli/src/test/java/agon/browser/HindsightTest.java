package agon.browser;

import static org.assertj.core.api.Assertions.assertThat;

import agon.definition.Draft;
import agon.definition.Key;
import agon.message.Info;
import agon.message.Message;
import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Who is given a match's review and logs, and when. */
class HindsightTest {
    private Site site;
    private Visitor anyone;

    @BeforeEach
    void startServer(@TempDir Path folder) {
        site = new Site(folder);
        anyone = new Visitor(site, "");
    }

    @AfterEach
    void stopServer() {
        site.close();
    }

    @Test
    void aReviewIsThatOfTheCommand() {
        site.agon("run", "--game", "tictactoe", "--rounds", 1, "--seed", 1, "-a", "random", "-a", "greedy")
                .ok();

        assertThat(anyone.answer("/matches/1/review").get("moves"))
                .isNotEmpty()
                .isEqualTo(site.agon("review", 1, "--format", "json").json().get("moves"));
    }

    @Test
    void aBotGetsNoReviewOfAnOpeningThatItIsStillToPlayFromTheOtherSeat() {
        Visitor alice = Visitor.registered(site, "alice");
        site.host(tournament("remote:alice", "random"));
        Semaphore secondMatch = new Semaphore(0);
        Set<Long> met = new HashSet<>();
        site.connectAs("alice", alice.token(), talking("alice", turn -> {
            if (met.add(turn.match()) && met.size() == 2) {
                secondMatch.acquireUninterruptibly();
            }
        }));

        assertThat(anyone.await("/matches/1", match -> match.has("scores"))
                        .get("withheld")
                        .asBoolean())
                .isFalse();
        assertThat(alice.answer("/matches/1/review").toString()).isEqualTo("{\"moves\":[],\"withheld\":true}");
        anyone.await("/matches/2", match -> true);
        assertThat(alice.get("/matches/2/review").statusCode()).isEqualTo(404);
        assertThat(alice.get("/matches/2/log").statusCode()).isEqualTo(404);

        secondMatch.release();
        anyone.await("/matches/1/review", review -> !review.get("moves").isEmpty());
    }

    @Test
    void aLogIsForTheBotThatWroteItWhateverTheTournamentCallsIt() {
        Visitor alice = Visitor.registered(site, "alice");
        Visitor bob = Visitor.registered(site, "bob");
        Visitor carol = Visitor.registered(site, "carol");
        Visitor teacher = Visitor.registered(site, "teacher", "--admin");
        site.host(tournament("carol=remote:alice", "alice=remote:bob"));
        site.connectAs("alice", alice.token(), talking("alice", turn -> {}));
        site.connectAs("bob", bob.token(), talking("bob", turn -> {}));
        anyone.await("/tournaments/1", report -> report.get("status").asText().equals("finished"));

        assertThat(texts(alice)).isNotEmpty().allMatch(text -> text.startsWith("alice"));
        assertThat(texts(bob)).isNotEmpty().allMatch(text -> text.startsWith("bob"));
        assertThat(texts(carol)).isEmpty();
        assertThat(texts(teacher)).isEmpty();
        assertThat(anyone.get("/matches/1/log").statusCode()).isEqualTo(401);
        assertThat(bob.get("/matches/1").body()).doesNotContain("likes");
    }

    @Test
    void whoeverRegistersAGuestsNameDoesNotGetItsLogs() {
        site.host(tournament("remote:alice", "random"));
        site.connectAs("alice", null, talking("alice", turn -> {}));
        anyone.await("/tournaments/1", report -> report.get("status").asText().equals("finished"));
        assertThat(site.agon("logs", 1).ok()).contains("alice likes");

        assertThat(texts(Visitor.registered(site, "alice"))).isEmpty();
    }

    static Draft tournament(String one, String other) {
        return new Draft()
                .set(Key.GAME, "tictactoe")
                .set(Key.ROUNDS, "1")
                .set(Key.OPENING_PLIES, "0")
                .set(Key.MOVE_TIME, "100s")
                .add(one)
                .add(other);
    }

    /** Plays its first legal move, and says so in its log. */
    static agon.client.Bot talking(String name, Consumer<Message.Turn> beforeMoving) {
        return (message, server) -> {
            if (message instanceof Message.Turn turn) {
                beforeMoving.accept(turn);
                String move = turn.legal().get(0);
                server.accept(
                        new Message.Move(turn.id(), move, new Info(0, Double.NaN, 0, name + " likes <b>" + move)));
            }
        };
    }

    private static List<String> texts(Visitor visitor) {
        JsonNode log = visitor.answer("/matches/1/log");
        return log.findValuesAsText("text");
    }
}
