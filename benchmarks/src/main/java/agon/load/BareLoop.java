package agon.load;

import agon.json.Json;
import com.fasterxml.jackson.databind.JsonNode;
import io.netty.bootstrap.ServerBootstrap;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import io.netty.handler.codec.LineBasedFrameDecoder;
import io.netty.handler.flush.FlushConsolidationHandler;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.TimeUnit;

/**
 * The floor for a server's cost: Netty and Jackson alone. It parses each move and sends the mover's partner a turn of
 * the usual size, with no rules, clock or store.
 */
@SuppressWarnings("FutureReturnValueIgnored") // A write that fails ends the load.
final class BareLoop implements AutoCloseable {
    private record State(List<String> board, List<String> positions) {}

    private record Turn(
            String type,
            long id,
            long match,
            String game,
            int seat,
            State state,
            List<String> legal,
            List<String> last,
            int timeMs) {}

    private static final String GAME = "isolation:size=7x7,piece=queen,players=2";
    private static final State STATE = new State(Collections.nCopies(7, "..#.#.."), List.of("a1", "b2"));
    private static final List<String> LEGAL = Collections.nCopies(12, "c3");

    private final EventLoopGroup loop = new MultiThreadIoEventLoopGroup(1, NioIoHandler.newFactory());
    private final List<Channel> bots = new ArrayList<>();
    private final int parallel;
    private final Channel listener;

    BareLoop(int parallel) {
        this.parallel = parallel;
        listener = new ServerBootstrap()
                .group(loop)
                .channel(NioServerSocketChannel.class)
                .childHandler(new ChannelInitializer<>() {
                    @Override
                    protected void initChannel(Channel bot) {
                        bot.pipeline().addLast(new LineBasedFrameDecoder(1024), new Relay(bots.size()));
                        bot.pipeline().addFirst(new FlushConsolidationHandler(256, parallel > 1));
                        bots.add(bot);
                    }
                })
                .bind(InetAddress.getLoopbackAddress(), 0)
                .syncUninterruptibly()
                .channel();
    }

    InetSocketAddress address() {
        return (InetSocketAddress) listener.localAddress();
    }

    /** Of its one thread, and so without the garbage collector's. */
    double cpuSeconds() {
        return loop.submit(() -> ThreadTimes.nanos()).syncUninterruptibly().getNow() / 1e9;
    }

    @Override
    public void close() {
        loop.shutdownGracefully(0, 0, TimeUnit.SECONDS).syncUninterruptibly();
    }

    private final class Relay extends SimpleChannelInboundHandler<ByteBuf> {
        private final int number;

        Relay(int number) {
            this.number = number;
        }

        @Override
        protected void channelRead0(ChannelHandlerContext context, ByteBuf line) throws IOException {
            JsonNode message = Json.MAPPER.readTree(ByteBufUtil.getBytes(line));
            switch (message.get("type").asText()) {
                case "hello" ->
                    context.writeAndFlush(ByteBufUtil.writeUtf8(context.alloc(), "{\"type\":\"welcome\"}\n"));
                case "seek" -> {
                    for (int match = 0; match < parallel && number % 2 == 0; match++) {
                        ask(0);
                    }
                }
                default -> ask(message.get("id").asLong() + 1);
            }
        }

        @Override
        public void exceptionCaught(ChannelHandlerContext context, Throwable hungUp) {
            context.close();
        }

        private void ask(long id) throws IOException {
            byte[] turn = Json.MAPPER.writeValueAsBytes(
                    new Turn("turn", id, number, GAME, 0, STATE, LEGAL, STATE.positions(), 1000));
            Channel partner = bots.get(number ^ 1);
            partner.writeAndFlush(
                    partner.alloc().ioBuffer(turn.length + 1).writeBytes(turn).writeByte('\n'));
        }
    }
}
