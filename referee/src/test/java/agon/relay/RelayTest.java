package agon.relay;

import static agon.match.Setups.CATALOG;
import static agon.match.Setups.RANDOM;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import agon.bot.Conversation;
import agon.clock.FakeTime;
import agon.clock.TimeControl;
import agon.link.Link;
import agon.local.LocalArena;
import agon.match.Entrant;
import agon.match.Fault;
import agon.match.MatchRecord;
import agon.match.Reason;
import agon.match.Referee;
import agon.match.Setups;
import agon.match.Transcript;
import agon.message.Message;
import agon.process.Rogue;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each seat is a relay, joined to its conversation by a queue in place of a socket. */
class RelayTest {
    private static final Entrant REMOTE =
            Setups.entrant("remote:x", TimeControl.clock(Duration.ofSeconds(1), Duration.ofMillis(10)));

    private final LocalArena arena = new LocalArena(CATALOG, 1);
    private final ExecutorService wire = Executors.newSingleThreadExecutor();
    private final FakeTime time = new FakeTime();

    @AfterEach
    void stop() {
        wire.shutdownNow();
        arena.close();
    }

    @Test
    void anAgentFollowsChanceAndSaysWhatItSaw() {
        MatchRecord record = play("2048", Setups.entrant("expectimax:depth=1", TimeControl.NONE));
        assertThat(record.faults()).isEmpty();
        assertThat(record.plies()).filteredOn(ply -> ply.seat() == 0).anyMatch(ply -> ply.nodes() > 0);
    }

    @Test
    void aProgramThatCrashesResignsAndTheOthersFollowItsElimination(@TempDir Path folder) throws IOException {
        Entrant crash = new Rogue(folder).entrant("crash", TimeControl.NONE);
        MatchRecord record = play("isolation:players=3,size=5x5", RANDOM, crash, RANDOM);
        assertThat(record.faults()).extracting(Fault::seat, Fault::reason).containsExactly(tuple(1, Reason.RESIGN));
        assertThat(record.plies().size()).isGreaterThan(5);
    }

    private MatchRecord play(String game, Entrant... seats) {
        Referee referee = new Referee(
                Setups.setup(
                        1,
                        CATALOG.game(game),
                        Collections.nCopies(seats.length, REMOTE).toArray(Entrant[]::new)),
                Arrays.stream(seats)
                        .map(seat -> connect(seat).reserve(CompletableFuture.completedFuture(null)))
                        .toList(),
                new Transcript(),
                time);
        referee.start();
        return referee.result().join();
    }

    private Conversation connect(Entrant entrant) {
        Conversation conversation = new Conversation(time, new Conversation.Listener() {});
        Relay relay = new Relay(CATALOG, arena, entrant);
        Link link = new Link() {
            @Override
            public void send(Message message) {
                wire.execute(() -> relay.receive(message, reply -> conversation.receive(this, reply)));
            }

            @Override
            public void close() {}
        };
        conversation.attach(link, new Message.Welcome(Message.PROTOCOL, "x", List.of()), 1);
        return conversation;
    }
}
