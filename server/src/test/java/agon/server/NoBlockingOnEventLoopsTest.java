package agon.server;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.netty.channel.DefaultEventLoop;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

/** The other tests' passing means something only if the detector works on this JDK and this SQLite driver. */
class NoBlockingOnEventLoopsTest extends Stage {
    @Test
    void waitingAndReadingTheStoreAreBothCaught() throws Exception {
        List<Callable<Object>> mistakes = List.of(
                () -> new CountDownLatch(1).await(10, TimeUnit.MILLISECONDS),
                () -> store.tournaments().find(1));
        DefaultEventLoop loop = new DefaultEventLoop();
        for (Callable<Object> mistake : mistakes) {
            loop.submit(mistake).get();
            assertThatThrownBy(() -> new NoBlockingOnEventLoops().afterEach(null))
                    .hasMessage("an event loop blocked");
        }
        loop.shutdownGracefully(0, 0, TimeUnit.SECONDS).get();
    }
}
