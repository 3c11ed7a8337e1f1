package agon.transport;

import agon.http.Feed;
import agon.http.Refusal;
import agon.http.Request;
import agon.http.Response;
import agon.message.Message;
import agon.spec.BadInput;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelPipeline;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.http.FullHttpRequest;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpUtil;
import io.netty.handler.codec.http.websocketx.WebSocketFrameAggregator;
import io.netty.handler.timeout.IdleStateEvent;
import io.netty.handler.timeout.IdleStateHandler;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Answers one connection's requests in order and off the event loop, or turns the connection into a WebSocket. */
@SuppressWarnings("FutureReturnValueIgnored") // A write that fails closes the channel.
final class HttpSession extends SimpleChannelInboundHandler<FullHttpRequest> {
    private static final String BOT_PATH = "/bot";
    private static final int LAST_SEAT = 15;

    private static final String VERSION = "Sec-WebSocket-Version";
    private static final String RFC_6455 = "13";

    private record Exchange(Supplier<CompletableFuture<Response>> answer, boolean keepsAlive) {}

    private final Endpoints endpoints;
    private final HandlerThreads threads;
    private final UnreadOutput unread;
    private final Queue<Exchange> exchanges = new ArrayDeque<>(1);

    HttpSession(Endpoints endpoints, HandlerThreads threads, UnreadOutput unread) {
        this.endpoints = endpoints;
        this.threads = threads;
        this.unread = unread;
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, FullHttpRequest raw) {
        try {
            Request request = HttpMessages.request(raw, context.channel(), endpoints.gate());
            if (request.header("Upgrade").orElse("").equalsIgnoreCase("websocket") && exchanges.isEmpty()) {
                upgrade(context, raw, request);
            } else if (request.path().equals(BOT_PATH)) {
                throw new Refusal(426, "bots connect here by WebSocket");
            } else {
                Supplier<Response> answer = () ->
                        HttpMessages.compressed(request, endpoints.routes().answer(request));
                queue(context, new Exchange(() -> threads.run(request, answer), HttpUtil.isKeepAlive(raw)));
            }
        } catch (Refusal refusal) {
            refuse(context, refusal.response());
        } catch (BadInput mistake) {
            refuse(context, Response.error(400, String.valueOf(mistake.getMessage())));
        }
    }

    /** Netty's aggregator answers some requests by itself, and those answers must not pile up either. */
    @Override
    public void channelWritabilityChanged(ChannelHandlerContext context) {
        context.channel()
                .config()
                .setAutoRead(exchanges.isEmpty() && context.channel().isWritable());
    }

    @Override
    public void userEventTriggered(ChannelHandlerContext context, Object event) {
        boolean isAnswering = !exchanges.isEmpty() && context.channel().isWritable();
        if (event instanceof IdleStateEvent idle && !(isAnswering && idle.isFirst())) {
            context.close();
        }
    }

    private void refuse(ChannelHandlerContext context, Response response) {
        queue(context, new Exchange(() -> CompletableFuture.completedFuture(response), false));
    }

    private void queue(ChannelHandlerContext context, Exchange exchange) {
        exchanges.add(exchange);
        if (exchanges.size() == 1) {
            answerNext(context);
        }
    }

    /** Nothing more is read until the response has left, so a client that doesn't read can't make it pile up. */
    private void answerNext(ChannelHandlerContext context) {
        Exchange exchange = exchanges.peek();
        context.channel().config().setAutoRead(exchange == null);
        if (exchange != null) {
            exchange.answer()
                    .get()
                    .thenAcceptAsync(response -> send(context, response, exchange.keepsAlive()), context.executor())
                    .exceptionally(failure -> {
                        // Only a server that is closing rejects work, and it closes every connection itself.
                        if (!(failure.getCause() instanceof RejectedExecutionException)) {
                            context.fireExceptionCaught(failure);
                        }
                        return null;
                    });
        }
    }

    private void send(ChannelHandlerContext context, Response response, boolean keepsAlive) {
        FullHttpResponse raw = HttpMessages.response(response);
        raw.headers().set("Connection", keepsAlive ? "keep-alive" : "close");
        ChannelFuture write = context.writeAndFlush(raw);
        unread.add(write, response.body().length);
        write.addListener(sent -> {
            if (sent.isSuccess() && keepsAlive) {
                exchanges.remove();
                answerNext(context);
            } else {
                GracefulClose.begin(context.channel());
            }
        });
    }

    private void upgrade(ChannelHandlerContext context, FullHttpRequest raw, Request request) {
        Channel channel = context.channel();
        Throttle throttle = new Throttle();
        if (!request.header(VERSION).orElse("").equals(RFC_6455)) {
            // Netty would also speak the drafts that came before the standard.
            refuse(
                    context,
                    Response.error(426, "this server supports only WebSocket version 13")
                            .header(VERSION, RFC_6455));
        } else if (request.path().equals(BOT_PATH)) {
            int seat = request.query("seat", 0, LAST_SEAT).orElse(0L).intValue();
            if (shakeHands(context, raw, throttle)) {
                ChannelLink link = new ChannelLink(
                        channel, throttle, true, request.caller().isProxied());
                boolean isPerson = request.query("human").isPresent();
                BotSession session = endpoints.session(channel, link, request.admitsGuests(), isPerson, seat);
                channel.pipeline().addBefore(context.pipeline().lastContext().name(), null, session);
            }
        } else {
            Consumer<Feed> opener = endpoints
                    .routes()
                    .opener(request)
                    .orElseThrow(() -> Refusal.notFound("bots connect at " + BOT_PATH));
            if (shakeHands(context, raw, throttle)) {
                threads.run(request, () -> {
                    opener.accept(new ChannelFeed(channel, unread));
                    return true;
                });
            }
        }
    }

    /** Replaces this handler with those of a WebSocket, and tells whether they accepted the request. */
    private boolean shakeHands(ChannelHandlerContext context, FullHttpRequest raw, Throttle throttle) {
        ChannelPipeline pipeline = context.pipeline();
        pipeline.remove(IdleStateHandler.class);
        pipeline.remove(SlowReaderGuard.class);
        pipeline.addLast(
                new WebSocketFrameAggregator(Message.LONGEST_LINE), new WebSocketProtocol(), new SlowReaderGuard(true));
        context.fireChannelRead(raw.retain());
        pipeline.replace(this, null, throttle);
        return GracefulClose.isWebSocket(context.channel());
    }
}
