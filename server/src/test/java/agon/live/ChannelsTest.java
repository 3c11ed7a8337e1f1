package agon.live;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import agon.http.Feed;
import java.time.Duration;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class ChannelsTest {
    @AutoClose
    private final Channels channels = new Channels(Duration.ofMillis(1));

    private final AtomicInteger score = new AtomicInteger();

    @Test
    void aSpectatorThatIsBehindSkipsAheadAndHoldsUpNobody() throws InterruptedException {
        Spectator quick = new Spectator();
        Spectator slow = new Spectator();
        slow.isBehind = true;
        channels.subscribe("score", score::get, slow);
        channels.subscribe("score", score::get, quick);

        assertThat(quick.messages.take()).isEqualTo("0");
        for (int next = 1; next <= 3; next++) {
            score.set(next);
            assertThat(quick.messages.take()).isEqualTo(String.valueOf(next));
        }
        slow.isBehind = false;

        assertThat(slow.messages.take()).isEqualTo("3");
    }

    @Test
    void aTopicThatFailsClosesItsOwnSpectatorsAndNoOthers() throws InterruptedException {
        Spectator first = new Spectator();
        channels.subscribe("score", () -> 1 / score.get(), first);
        first.closed.join();

        Spectator second = new Spectator();
        score.set(1);
        channels.subscribe("other", score::get, second);

        assertThat(second.messages.take()).isEqualTo("1");
    }

    private static final class Spectator implements Feed {
        private final BlockingQueue<String> messages = new LinkedBlockingQueue<>();
        private final CompletableFuture<Void> closed = new CompletableFuture<>();
        private volatile boolean isBehind;

        @Override
        public void send(byte[] utf8) {
            if (utf8.length > 0) {
                messages.add(new String(utf8, UTF_8));
            }
        }

        @Override
        public boolean isBehind() {
            return isBehind;
        }

        @Override
        public void close() {
            closed.complete(null);
        }

        @Override
        public CompletionStage<Void> closed() {
            return closed;
        }
    }
}
