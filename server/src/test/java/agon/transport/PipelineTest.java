package agon.transport;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import agon.access.Gate;
import agon.message.Message;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelOutboundHandlerAdapter;
import io.netty.channel.DefaultChannelId;
import io.netty.channel.embedded.EmbeddedChannel;
import io.netty.util.NetUtil;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** The limits that take time or many sockets to reach, on channels whose clock the test moves. */
class PipelineTest {
    private final Transport transport = new Transport(
            new Endpoints(new Gate(true, false, List.of(), null), null, null, null, Runnable::run),
            null,
            2,
            Long.MAX_VALUE);

    @AfterEach
    void close() {
        transport.close();
    }

    @Test
    void aLineMayArriveInPiecesAndWithACarriageReturn() {
        EmbeddedChannel bot = connect(transport::setUpForBot);
        say(bot, "{\"type\":\"pi");
        assertThat(heard(bot)).isEmpty();
        say(bot, "ng\"}\r\n\n");
        assertThat(heard(bot).lines().toList())
                .satisfiesExactly(
                        first -> assertThat(first).contains("hello comes first"),
                        second -> assertThat(second).contains("not one JSON object"));
    }

    @Test
    void aLineThatNeverEndsIsRefusedAsSoonAsItIsTooLong() {
        EmbeddedChannel bot = connect(transport::setUpForBot);
        say(bot, "x".repeat(Message.LONGEST_LINE + 2));
        assertThat(heard(bot)).contains("too_large");
        assertThat(bot.isOpen()).isFalse();
    }

    @Test
    void aConnectionThatSaysNoHelloIsDropped() {
        EmbeddedChannel bot = connect(transport::setUpForBot);
        pass(bot, BotSession.HELLO_SECONDS - 1);
        assertThat(bot.isOpen()).isTrue();
        pass(bot, 1);
        pass(bot, 1);
        assertThat(heard(bot)).contains("no hello came within 20 s");
        assertThat(bot.isOpen()).isFalse();
    }

    @Test
    void aRequestThatTricklesInHoldsNoConnection() {
        EmbeddedChannel browser = connect(transport::setUpForHttp);
        for (int second = 0; second < Transport.IDLE_SECONDS; second++) {
            assertThat(browser.isOpen()).isTrue();
            say(browser, "G");
            pass(browser, 1);
        }
        assertThat(browser.isOpen()).isFalse();
    }

    @Test
    void connectionsBeyondTheLimitAreToldSoUntilOneCloses() {
        EmbeddedChannel first = connect(transport::setUpForBot);
        connect(transport::setUpForHttp);
        assertThat(heard(connect(transport::setUpForBot))).contains("rate_limited");
        assertThat(heard(connect(transport::setUpForHttp))).contains("503");
        first.finishAndReleaseAll();
        assertThat(connect(transport::setUpForBot).isOpen()).isTrue();
    }

    @Test
    void oneAddressLeavesConnectionsForOthers() {
        EmbeddedChannel first = botFrom("192.0.2.1");
        assertThat(heard(botFrom("192.0.2.1"))).contains("rate_limited");
        assertThat(botFrom("192.0.2.2").isOpen()).isTrue();
        first.finishAndReleaseAll();
        assertThat(botFrom("192.0.2.1").isOpen()).isTrue();
    }

    @Test
    void loopbackMayHaveEveryConnection() {
        assertThat(List.of(botFrom("127.0.0.1"), botFrom("127.0.0.1"))).allMatch(Channel::isOpen);
    }

    @Test
    void linesAreAllowedAtASteadyRateAndForEveryTurnSent() {
        Throttle throttle = new Throttle();
        EmbeddedChannel bot = connect(channel -> channel.pipeline().addLast(throttle, new SlowReaderGuard(true)));
        ChannelLink link = new ChannelLink(bot, throttle, false, false);
        for (int line = 0; line < 3 * Throttle.BURST; line++) {
            link.send(new Message.End(line, 0, List.of(), "rules", List.of(), List.of()));
            heard(bot);
            say(bot, "reply");
        }
        for (int line = 0; line < 3 * Throttle.BURST; line++) {
            say(bot, "chatter");
            pass(bot, line % Throttle.PER_SECOND == 0 ? 1 : 0);
        }
        assertThat(bot.isOpen()).isTrue();
        for (int line = 0; line <= Throttle.BURST && bot.isOpen(); line++) {
            say(bot, "flood");
        }
        assertThat(bot.isOpen()).isFalse();
    }

    @Test
    void aBotThatDoesNotReadIsDropped() {
        EmbeddedChannel bot = connect(transport::setUpForBot);
        bot.pipeline().addFirst(new ChannelOutboundHandlerAdapter() {
            @Override
            public void flush(ChannelHandlerContext context) {}
        });
        ChannelLink link = new ChannelLink(bot, new Throttle(), false, false);
        Message megabyte = new Message.Problem("code", "x".repeat(1 << 20), null, null);
        for (int sent = 0; sent < Transport.MOST_UNREAD_BYTES >> 20; sent++) {
            assertThat(bot.isOpen()).isTrue();
            link.send(megabyte);
            bot.runPendingTasks();
        }
        assertThat(bot.isOpen()).isFalse();
    }

    @Test
    void spectatorsThatDoNotReadShareOneBoundAndTheOldestIsDropped() {
        UnreadOutput unread = new UnreadOutput(2500);
        List<EmbeddedChannel> spectators = new ArrayList<>();
        for (int i = 0; i < 3; i++) {
            EmbeddedChannel spectator =
                    connect(channel -> channel.pipeline().addFirst(new ChannelOutboundHandlerAdapter() {
                        @Override
                        public void flush(ChannelHandlerContext context) {}
                    }));
            new ChannelFeed(spectator, unread).send(new byte[1000]);
            spectator.runPendingTasks();
            spectators.add(spectator);
        }
        assertThat(spectators).extracting(Channel::isOpen).containsExactly(false, true, true);
    }

    @Test
    void aDeadlineWaitsAsLongAsASwampedLoopKeptTheTurnFromLeaving() {
        EmbeddedChannel bot = connect(channel -> {});
        ChannelLink link = new ChannelLink(bot, new Throttle(), false, false);
        AtomicBoolean isCalled = new AtomicBoolean();
        link.send(new Message.Pong());
        link.afterNextRead(() -> isCalled.set(true));
        pass(bot, 3);
        pass(bot, 2);
        assertThat(isCalled).isFalse();
        pass(bot, 2);
        assertThat(isCalled).isTrue();
    }

    private EmbeddedChannel botFrom(String address) {
        EmbeddedChannel channel = new EmbeddedChannel(DefaultChannelId.newInstance()) {
            @Override
            protected SocketAddress remoteAddress0() {
                return new InetSocketAddress(NetUtil.createInetAddressFromIpAddressString(address), 1);
            }
        };
        transport.setUpForBot(channel);
        return channel;
    }

    private static EmbeddedChannel connect(Consumer<Channel> setUp) {
        EmbeddedChannel channel = new EmbeddedChannel(DefaultChannelId.newInstance());
        channel.freezeTime();
        setUp.accept(channel);
        return channel;
    }

    private static void say(EmbeddedChannel channel, String text) {
        channel.writeInbound(Unpooled.copiedBuffer(text, UTF_8));
    }

    private static void pass(EmbeddedChannel channel, int seconds) {
        channel.advanceTimeBy(seconds, TimeUnit.SECONDS);
        channel.runPendingTasks();
        channel.runPendingTasks();
    }

    private static String heard(EmbeddedChannel channel) {
        channel.runPendingTasks();
        StringBuilder text = new StringBuilder();
        for (ByteBuf bytes = channel.readOutbound(); bytes != null; bytes = channel.readOutbound()) {
            text.append(bytes.toString(UTF_8));
            bytes.release();
        }
        return text.toString();
    }
}
