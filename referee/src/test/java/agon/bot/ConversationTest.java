package agon.bot;

import static agon.match.Setups.TIC_TAC_TOE;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import agon.clock.FakeTime;
import agon.clock.TimeControl;
import agon.codec.Encoder;
import agon.link.Link;
import agon.match.Entrant;
import agon.match.MatchRecord;
import agon.match.Ply;
import agon.match.Reason;
import agon.match.Referee;
import agon.match.Seat;
import agon.match.Setups;
import agon.match.Transcript;
import agon.message.Info;
import agon.message.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class ConversationTest {
    private static final Entrant BOT =
            Setups.entrant("remote:x", TimeControl.perMove(ofSeconds(1)).withGrace(ofMillis(0)));

    private final FakeTime time = new FakeTime();
    private final CompletableFuture<Void> stored = new CompletableFuture<>();
    private final Bot alice = new Bot();
    private final Bot bob = new Bot();

    @Test
    void theMessagesOfAMatchAreThoseOfTheDocumentation() {
        stored.complete(null);
        var unused = play(17);
        alice.move("a1");
        assertThat(bob.link.sent.stream().skip(1).map(Encoder::text)).containsExactly("""
                        {"type":"start","match":17,"game":"tictactoe:size=3x3,k=3","seat":1,\
                        "players":["remote","remote"],"moves":[],"seed":80199822}""", """
                        {"type":"turn","id":1,"match":17,"game":"tictactoe:size=3x3,k=3","seat":1,\
                        "state":{"board":["X..","...","..."]},"legal":["b1","c1","a2","b2","c2","a3","b3","c3"],\
                        "last":["a1"],"timeMs":1000}""");
        bob.move("a2");
        alice.move("B1");
        bob.move("b2");
        alice.move("c1");
        assertThat(Encoder.text(bob.link.last(Message.End.class))).isEqualTo("""
                        {"type":"end","match":17,"seat":1,"scores":[1,0],"reason":"rules","last":["b2","c1"]}""");
        assertThat(alice.link.moves()).isEqualTo(bob.link.moves()).containsExactly("a1", "a2", "b1", "b2", "c1");
    }

    @Test
    void theEndWaitsUntilTheMatchIsStoredAndSoDoesThePlace() {
        CompletableFuture<MatchRecord> match = play(1);
        alice.say(new Message.Resign(1));
        assertThat(match.join().reason()).isEqualTo(Reason.RESIGN);
        assertThat(bob.link.sent).noneMatch(Message.End.class::isInstance);
        assertThat(bob.conversation.vacancies()).isEqualTo(1);
        stored.complete(null);
        assertThat(bob.link.last(Message.End.class).scores()).containsExactly(0.0, 1.0);
        assertThat(bob.conversation.vacancies()).isEqualTo(2);
    }

    @Test
    void aMatchThatIsCancelledOrCannotBeStoredIsAbandoned() {
        play(1).cancel(false);
        assertThat(bob.link.last(Message.Problem.class).match()).isEqualTo(1);
        var unused = play(2);
        alice.move("z9");
        stored.cancel(false);
        assertThat(bob.link.last(Message.Problem.class).match()).isEqualTo(2);
        assertThat(bob.conversation.vacancies()).isEqualTo(2);
    }

    @Test
    void anIllegalMoveForfeitsOnlyItsOwnMatch() {
        CompletableFuture<MatchRecord> first = play(1);
        CompletableFuture<MatchRecord> second = play(2);
        alice.say(new Message.Move(1, "d4", Info.NONE));
        alice.say(new Message.Move(2, "a1", Info.NONE));
        assertThat(alice.link.last(Message.Problem.class).code()).isEqualTo("illegal_move");
        assertThat(first.join().reason()).isEqualTo(Reason.ILLEGAL);
        assertThat(second).isNotDone();
    }

    @Test
    void aLateReplyTouchesNeitherItsMatchNorTheNext() {
        CompletableFuture<MatchRecord> first = play(1);
        time.pass(ofSeconds(1));
        assertThat(first.join().reason()).isEqualTo(Reason.TIMEOUT);
        var unused = play(2);
        alice.say(new Message.Move(1, "a1", Info.NONE));
        assertThat(alice.link.last(Message.Problem.class).code()).isEqualTo("stale_turn");
        alice.move("c3");
        assertThat(bob.link.last(Message.Turn.class).last()).containsExactly("c3");
    }

    @Test
    void eachTurnHasItsOwnDeadline() {
        CompletableFuture<MatchRecord> match = play(1);
        time.pass(ofMillis(900));
        alice.move("a1");
        bob.move("a2");
        time.pass(ofMillis(999));
        assertThat(match).isNotDone();
        time.pass(ofMillis(1));
        assertThat(match.join().scores()).containsExactly(0.0, 1.0);
    }

    @Test
    void aPauseOfTheRefereeIsChargedToNobodyAndIsReported() {
        CompletableFuture<MatchRecord> match = play(1);
        time.freeze(ofSeconds(2));
        alice.move("a1");
        time.pass(ofSeconds(1));
        assertThat(match.join().plies().get(0).nanos()).isZero();
        assertThat(match.join().faults().get(0).seat()).isEqualTo(1);
        assertThat(match.join().pausedNanos()).isEqualTo(2_000_000_000L);
    }

    @Test
    void aReplyThatWaitedBehindABusyReaderIsOnTime() {
        CompletableFuture<MatchRecord> match = play(1);
        alice.link.unread = () -> alice.move("a1");
        time.pass(ofSeconds(5));
        assertThat(match).isNotDone();
        assertThat(bob.link.last(Message.Turn.class).last()).containsExactly("a1");
    }

    @Test
    void aBotThatReconnectsGetsItsMatchAndItsTurnWithTheTimeThatIsLeft() {
        CompletableFuture<MatchRecord> match = play(1);
        alice.move("a1");
        assertThat(alice.conversation.detach(alice.link)).isTrue();
        assertThat(alice.conversation.vacancies()).isZero();
        bob.move("b2");
        time.pass(ofMillis(400));
        alice.connect();
        assertThat(alice.link.moves()).containsExactly("a1", "b2");
        assertThat(alice.link.last(Message.Turn.class).timeMs()).isEqualTo(600);
        alice.move("c3");
        assertThat(match).isNotDone();
        assertThat(bob.link.moves()).containsExactly("a1", "b2", "c3");
    }

    @Test
    void aReplacedLinkIsClosedAndCanNoLongerMove() {
        var unused = play(1);
        FakeLink old = alice.link;
        alice.connect();
        alice.conversation.receive(old, new Message.Move(1, "a1", Info.NONE));
        assertThat(old.closed).isTrue();
        assertThat(alice.conversation.detach(old)).isFalse();
        assertThat(bob.link.moves()).isEmpty();
    }

    @Test
    void aBotThatIsAwayForfeitsOnlyWhenItsTimeEnds() {
        stored.complete(null);
        CompletableFuture<MatchRecord> match = play(1);
        alice.conversation.detach(alice.link);
        time.pass(ofMillis(999));
        assertThat(match).isNotDone();
        time.pass(ofMillis(1));
        assertThat(match.join().reason()).isEqualTo(Reason.DISCONNECT);
        assertThat(alice.conversation.isOver()).isTrue();
    }

    @Test
    void aStartThatIsSentLateStillHasOnlyTheOpening() {
        Transcript transcript = new Transcript();
        transcript.add(Ply.given(TIC_TAC_TOE.move("a1")));
        transcript.add(new Ply(TIC_TAC_TOE.move("b2"), 1, 0, 0, 0, 0));

        bob.conversation
                .reserve(stored)
                .start(new Seat(Setups.setup(1, TIC_TAC_TOE, BOT, BOT), 0, 7, transcript, event -> {}));

        assertThat(bob.link.last(Message.Start.class).moves()).containsExactly("a1");
    }

    private CompletableFuture<MatchRecord> play(long id) {
        Referee referee = new Referee(
                Setups.setup(id, TIC_TAC_TOE, BOT, BOT),
                List.of(alice.conversation.reserve(stored), bob.conversation.reserve(stored)),
                new Transcript(),
                time);
        referee.start();
        return referee.result();
    }

    private final class Bot {
        final Conversation conversation = new Conversation(time, new Conversation.Listener() {});
        FakeLink link;

        Bot() {
            connect();
        }

        void connect() {
            link = new FakeLink();
            conversation.attach(link, new Message.Welcome(1, "x", List.of()), 2);
        }

        void move(String move) {
            say(new Message.Move(link.last(Message.Turn.class).id(), move, Info.NONE));
        }

        void say(Message message) {
            conversation.receive(link, message);
        }
    }

    private static final class FakeLink implements Link {
        final List<Message> sent = new ArrayList<>();
        Runnable unread = () -> {};
        boolean closed;

        @Override
        public void send(Message message) {
            sent.add(message);
        }

        @Override
        public void close() {
            closed = true;
        }

        @Override
        public void afterNextRead(Runnable task) {
            unread.run();
            task.run();
        }

        <T> T last(Class<T> type) {
            return sent.stream()
                    .filter(type::isInstance)
                    .map(type::cast)
                    .reduce((a, b) -> b)
                    .orElseThrow();
        }

        List<String> moves() {
            List<String> moves = new ArrayList<>();
            for (Message message : sent) {
                if (message instanceof Message.Start start) {
                    moves.addAll(start.moves());
                } else if (message instanceof Message.Turn turn) {
                    moves.addAll(turn.last());
                } else if (message instanceof Message.End end) {
                    moves.addAll(end.last());
                }
            }
            return moves;
        }
    }
}
