package agon.transport;

import agon.codec.Encoder;
import agon.http.Response;
import agon.message.ErrorCode;
import agon.message.Message;
import agon.spec.BadInput;
import com.sun.management.UnixOperatingSystemMXBean;
import io.netty.bootstrap.ServerBootstrap;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.PooledByteBufAllocator;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.DefaultSelectStrategyFactory;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.FixedRecvByteBufAllocator;
import io.netty.channel.IoHandlerFactory;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.WriteBufferWaterMark;
import io.netty.channel.epoll.Epoll;
import io.netty.channel.epoll.EpollIoHandler;
import io.netty.channel.epoll.EpollServerSocketChannel;
import io.netty.channel.group.ChannelGroup;
import io.netty.channel.group.DefaultChannelGroup;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import io.netty.handler.codec.LineBasedFrameDecoder;
import io.netty.handler.codec.http.HttpDecoderConfig;
import io.netty.handler.codec.http.HttpObjectAggregator;
import io.netty.handler.codec.http.HttpServerCodec;
import io.netty.handler.codec.http.websocketx.WebSocketCloseStatus;
import io.netty.handler.ssl.SslContext;
import io.netty.handler.timeout.IdleStateHandler;
import io.netty.util.NetUtil;
import io.netty.util.concurrent.DefaultThreadFactory;
import io.netty.util.concurrent.GlobalEventExecutor;
import java.lang.management.ManagementFactory;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The listening sockets and their event loops. Bots on TCP have loops of their own, which no browser can hold up. */
@SuppressWarnings("FutureReturnValueIgnored") // A write that fails closes the channel.
public final class Transport {
    static final int MOST_CONNECTIONS = 16_000;
    static final int MOST_UNREAD_BYTES = 4 << 20;

    private static final WriteBufferWaterMark UNREAD = new WriteBufferWaterMark(MOST_UNREAD_BYTES, MOST_UNREAD_BYTES);
    private static final int LONGEST_HEAD = 32 << 10;
    static final int LONGEST_BODY = 256 << 10;

    /** Each request in one read becomes an object that waits for its turn, so HTTP is read in small pieces. */
    private static final int HTTP_READ_BYTES = 4 << 10;

    /** More than the shortest requests that fit in one read, or in one TLS record. */
    private static final int MOST_PIPELINED = 2048;

    static final int IDLE_SECONDS = 60;
    private static final String FULL = "the server has reached its limit of connections, in all or from this address";

    /** A move between two loops costs a wake-up, and one loop referees far more moves than a core's bots can make. */
    private static final int CORES_PER_LOOP = 4;

    private final Endpoints endpoints;
    private final HandlerThreads threads;
    private final UnreadOutput unread;
    private final @Nullable SslContext tls;
    private final int mostConnections;
    private final Quota quota;
    private final UploadGuard.Room uploaders =
            new UploadGuard.Room(Runtime.getRuntime().maxMemory() / 8);
    private final EventLoopGroup botLoops;
    private final EventLoopGroup webLoops;
    private final ChannelGroup listeners = new DefaultChannelGroup(GlobalEventExecutor.INSTANCE);
    private final ChannelGroup connections = new DefaultChannelGroup(GlobalEventExecutor.INSTANCE);

    public Transport(Endpoints endpoints, @Nullable SslContext tls) {
        this(
                endpoints,
                tls,
                (int) Math.min(MOST_CONNECTIONS, fileLimit() * 3 / 4),
                Runtime.getRuntime().maxMemory() / 8);
    }

    Transport(Endpoints endpoints, @Nullable SslContext tls, int mostConnections, long mostUnreadBytes) {
        this.endpoints = endpoints;
        threads = new HandlerThreads(endpoints.routes(), endpoints.handlers());
        this.mostConnections = mostConnections;
        unread = new UnreadOutput(mostUnreadBytes);
        quota = new Quota(mostConnections * 3 / 4);
        this.tls = tls;
        botLoops = loops("agon-bots");
        webLoops = loops("agon-web");
    }

    /** Returns the port, which the system chooses if the address has 0. */
    public int listenForBots(InetSocketAddress address) {
        return listen(address, botLoops, this::setUpForBot);
    }

    public int listenForHttp(InetSocketAddress address) {
        return listen(address, webLoops, this::setUpForHttp);
    }

    /** Begins to accept connections. Until then, clients that connect are kept waiting. */
    public void open() {
        listeners.forEach(listener -> listener.config().setAutoRead(true));
    }

    public int connections() {
        return connections.size();
    }

    public void stopListening() {
        listeners.close().awaitUninterruptibly();
    }

    /** Closes every connection, after giving its last messages a moment to leave. */
    public void close() {
        stopListening();
        connections.forEach(channel -> GracefulClose.noteStatus(channel, WebSocketCloseStatus.ENDPOINT_UNAVAILABLE));
        connections.forEach(channel -> channel.eventLoop().execute(() -> GracefulClose.begin(channel)));
        connections.newCloseFuture().awaitUninterruptibly(GracefulClose.LINGER_SECONDS * 250L);
        List.of(
                        botLoops.shutdownGracefully(0, 0, TimeUnit.SECONDS),
                        webLoops.shutdownGracefully(0, 0, TimeUnit.SECONDS))
                .forEach(stopped -> stopped.awaitUninterruptibly());
    }

    static String address(Channel channel) {
        return channel.remoteAddress() instanceof InetSocketAddress remote
                ? NetUtil.toSocketAddressString(remote)
                : "?";
    }

    void setUpForBot(Channel channel) {
        if (!accept(channel)) {
            String line = Encoder.text(Message.Problem.of(ErrorCode.RATE_LIMITED, FULL)) + "\n";
            turnAway(channel, ByteBufUtil.writeUtf8(channel.alloc(), line));
            return;
        }
        channel.config().setOption(ChannelOption.ALLOW_HALF_CLOSURE, true);
        Throttle throttle = new Throttle();
        ChannelLink link =
                new ChannelLink(channel, throttle, false, endpoints.gate().mayHaveProxy());
        channel.pipeline()
                // The one byte more is for a carriage return that arrives without its line feed.
                .addLast(new LineBasedFrameDecoder(Message.LONGEST_LINE + 1, true, true), throttle)
                .addLast(
                        endpoints.session(channel, link, endpoints.gate().admitsGuests(), false, 0),
                        new SlowReaderGuard(true));
    }

    void setUpForHttp(Channel channel) {
        boolean isAccepted = accept(channel);
        channel.config().setRecvByteBufAllocator(new FixedRecvByteBufAllocator(HTTP_READ_BYTES));
        channel.pipeline()
                .addLast(new ReadPause())
                .addLast(new HttpServerCodec(
                        new HttpDecoderConfig()
                                .setMaxInitialLineLength(LONGEST_HEAD)
                                .setMaxHeaderSize(LONGEST_HEAD),
                        MOST_PIPELINED));
        if (!isAccepted) {
            turnAway(channel, HttpMessages.response(Response.error(503, FULL)));
            return;
        }
        // Only a whole request resets the idle timer, so sending a byte at a time can't keep a connection open.
        channel.pipeline()
                .addLast(new UploadGuard(endpoints, threads, uploaders))
                .addLast(new HttpObjectAggregator(LONGEST_BODY, true), new IdleStateHandler(0, 0, IDLE_SECONDS))
                .addLast(new HttpSession(endpoints, threads, unread), new SlowReaderGuard(false));
    }

    private boolean accept(Channel channel) {
        channel.config().setWriteBufferWaterMark(UNREAD);
        if (tls != null) {
            channel.pipeline().addLast(tls.newHandler(channel.alloc(), threads.forTlsHandshakes()));
        }
        return connections.size() < mostConnections && quota.admits(channel) && connections.add(channel);
    }

    private static void turnAway(Channel channel, Object refusal) {
        channel.pipeline().addLast(new SlowReaderGuard(false));
        channel.eventLoop().schedule(() -> channel.close(), GracefulClose.LINGER_SECONDS, TimeUnit.SECONDS);
        channel.writeAndFlush(refusal).addListener(sent -> GracefulClose.begin(channel));
    }

    private int listen(InetSocketAddress address, EventLoopGroup loops, Consumer<Channel> setUp) {
        ChannelFuture bound = new ServerBootstrap()
                .group(loops)
                .channel(Epoll.isAvailable() ? EpollServerSocketChannel.class : NioServerSocketChannel.class)
                .option(ChannelOption.AUTO_READ, false)
                .childOption(ChannelOption.SO_KEEPALIVE, true)
                // The pooled allocator costs less for each small message than the adaptive one.
                .childOption(ChannelOption.ALLOCATOR, PooledByteBufAllocator.DEFAULT)
                .childHandler(new ChannelInitializer<>() {
                    @Override
                    protected void initChannel(Channel channel) {
                        setUp.accept(channel);
                    }
                })
                .bind(address)
                .awaitUninterruptibly();
        if (!bound.isSuccess()) {
            throw new BadInput(
                    "can't listen on " + NetUtil.toSocketAddressString(address) + ": "
                            + bound.cause().getMessage() + ". See --host, --port and --bot-port",
                    bound.cause());
        }
        listeners.add(bound.channel());
        return ((InetSocketAddress) bound.channel().localAddress()).getPort();
    }

    /** The most files that the process may open. Connections must leave some for the store. */
    private static long fileLimit() {
        return ManagementFactory.getOperatingSystemMXBean() instanceof UnixOperatingSystemMXBean system
                ? system.getMaxFileDescriptorCount()
                : Integer.MAX_VALUE;
    }

    private static EventLoopGroup loops(String name) {
        int threads = Math.max(1, Runtime.getRuntime().availableProcessors() / CORES_PER_LOOP);
        // Only Linux's epoll tells how long a connection's packets take, which is what a bot's lag goes by.
        IoHandlerFactory polls = Epoll.isAvailable()
                ? EpollIoHandler.newFactory(MOST_CONNECTIONS, DefaultSelectStrategyFactory.INSTANCE)
                : NioIoHandler.newFactory();
        return new MultiThreadIoEventLoopGroup(threads, new DefaultThreadFactory(name, true), polls);
    }
}
