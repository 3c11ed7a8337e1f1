package agon.transport;

import agon.arena.Failures;
import agon.http.Refusal;
import agon.http.Routes;
import agon.spec.BadInput;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.DecoderResult;
import io.netty.handler.codec.http.DefaultFullHttpRequest;
import io.netty.handler.codec.http.EmptyHttpHeaders;
import io.netty.handler.codec.http.FullHttpRequest;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpObjectAggregator;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpUtil;
import io.netty.handler.codec.http.LastHttpContent;
import io.netty.handler.codec.http.QueryStringDecoder;
import io.netty.util.ReferenceCountUtil;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/**
 * Lets an upload pass the usual limit on a body. A body waits in memory until it is whole, so a large one is read only
 * once its sender is known and there is room for it. Its connection then closes, which gives the room back.
 */
@SuppressWarnings("FutureReturnValueIgnored") // A failure of the check becomes the response.
final class UploadGuard extends ChannelInboundHandlerAdapter {
    /** Reading has stopped while the sender is checked, so only what one TLS record holds can still arrive. */
    private static final int MOST_HELD = 4096;

    /** The memory that the uploads on their way may take. */
    static final class Room {
        /** A sender's last connection may still be closing when its next upload begins. */
        private static final int MOST_A_SENDER = 3;

        private record Taken(Object sender, long bytes) {}

        private final List<Taken> taken = new ArrayList<>();
        private final long mostBytes;

        Room(long mostBytes) {
            this.mostBytes = mostBytes;
        }

        /** Keeps room until the channel closes, or throws a {@link Refusal}. */
        synchronized void take(Object sender, long bytes, Channel channel) {
            if (taken.stream().filter(other -> other.sender().equals(sender)).count() >= MOST_A_SENDER) {
                throw new Refusal(429, "other uploads of yours are still on their way. Try again in a moment");
            } else if (!taken.isEmpty()
                    && taken.stream().mapToLong(Taken::bytes).sum() + bytes > mostBytes) {
                throw new Refusal(503, "the server is busy with other uploads. Try again in a moment");
            }
            Taken upload = new Taken(sender, bytes);
            taken.add(upload);
            channel.closeFuture().addListener(closed -> release(upload));
        }

        private synchronized void release(Taken upload) {
            taken.remove(upload);
        }
    }

    /** Drops all that arrives, and passes on the refused request when its body has ended. */
    private static final class Discarder extends SimpleChannelInboundHandler<Object> {
        private final FullHttpRequest refused;
        private boolean hasEnded;

        Discarder(FullHttpRequest refused) {
            this.refused = refused;
        }

        @Override
        protected void channelRead0(ChannelHandlerContext context, Object piece) {
            if (piece instanceof LastHttpContent && !hasEnded) {
                hasEnded = true;
                context.fireChannelRead(refused);
            }
        }
    }

    private final Endpoints endpoints;
    private final HandlerThreads threads;
    private final Room room;

    /** What has arrived since the head of a large upload, until that is admitted. */
    private final List<Object> held = new ArrayList<>();

    UploadGuard(Endpoints endpoints, HandlerThreads threads, Room room) {
        this.endpoints = endpoints;
        this.threads = threads;
        this.room = room;
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object message) {
        Routes.Upload route = endpoints.routes().upload().orElse(null);
        if (!held.isEmpty()) {
            held.add(message);
            if (held.size() > MOST_HELD) {
                context.close();
            }
        } else if (route != null && message instanceof HttpRequest head && isLargeUpload(head, route)) {
            held.add(head);
            context.channel().config().setAutoRead(false);
            check(context.channel(), head, route)
                    .whenCompleteAsync(
                            (sender, failure) -> {
                                if (failure == null) {
                                    admit(context, head, route);
                                } else {
                                    refuse(context, head, Failures.cause(failure));
                                }
                            },
                            context.executor());
        } else {
            context.fireChannelRead(message);
        }
    }

    @Override
    public void handlerRemoved(ChannelHandlerContext context) {
        held.forEach(ReferenceCountUtil::release);
        held.clear();
    }

    private static boolean isLargeUpload(HttpRequest head, Routes.Upload route) {
        return head.method().equals(HttpMethod.POST)
                && head.decoderResult().isSuccess()
                && new QueryStringDecoder(head.uri()).rawPath().equals(route.path())
                && HttpUtil.getContentLength(head, HttpUtil.isTransferEncodingChunked(head) ? Long.MAX_VALUE : 0)
                        > Transport.LONGEST_BODY;
    }

    private CompletableFuture<Object> check(Channel channel, HttpRequest head, Routes.Upload route) {
        long bytes = HttpUtil.getContentLength(head, (long) route.mostBytes());
        return CompletableFuture.completedFuture(withoutBody(head))
                .thenApply(raw -> HttpMessages.request(raw, channel, endpoints.gate()))
                .thenCompose(request -> threads.run(request, () -> {
                    Object sender = route.sender().apply(request);
                    if (bytes > route.mostBytes()) {
                        throw new Refusal(413, "an upload may have at most " + (route.mostBytes() >> 20) + " MiB");
                    }
                    room.take(sender, bytes, channel);
                    return sender;
                }));
    }

    private void admit(ChannelHandlerContext context, HttpRequest head, Routes.Upload route) {
        if (!context.isRemoved()) {
            HttpUtil.setKeepAlive(head, false);
            context.pipeline()
                    .replace(HttpObjectAggregator.class, null, new HttpObjectAggregator(route.mostBytes(), true));
            context.channel().config().setAutoRead(true);
            List<Object> arrived = List.copyOf(held);
            held.clear();
            arrived.forEach(context::fireChannelRead);
            context.pipeline().remove(this);
        }
    }

    /**
     * Browsers read no answer until they have sent the whole body, so that is thrown away first, unless the client has asked
     * before sending it. The session then answers in its turn, and closes the connection.
     */
    private void refuse(ChannelHandlerContext context, HttpRequest head, Throwable cause) {
        if (!(cause instanceof Refusal || cause instanceof BadInput)) {
            context.fireExceptionCaught(cause);
        } else if (!context.isRemoved()) {
            FullHttpRequest refused = withoutBody(head);
            refused.setDecoderResult(DecoderResult.failure(
                    cause instanceof Refusal ? cause : new Refusal(400, String.valueOf(cause.getMessage()))));
            if (HttpUtil.is100ContinueExpected(head) || held.stream().anyMatch(LastHttpContent.class::isInstance)) {
                context.fireChannelRead(refused);
            } else {
                context.pipeline().replace(this, null, new Discarder(refused));
                context.channel().config().setAutoRead(true);
            }
        }
    }

    private static FullHttpRequest withoutBody(HttpRequest head) {
        return new DefaultFullHttpRequest(
                head.protocolVersion(),
                head.method(),
                head.uri(),
                Unpooled.EMPTY_BUFFER,
                head.headers(),
                EmptyHttpHeaders.INSTANCE);
    }
}
