package agon.transport;

import agon.http.Feed;
import agon.http.Refusal;
import agon.http.Request;
import agon.http.Response;
import agon.message.Message;
import agon.spec.BadInput;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelPipeline;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.http.FullHttpRequest;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpUtil;
import io.netty.handler.codec.http.websocketx.WebSocketDecoderConfig;
import io.netty.handler.codec.http.websocketx.WebSocketFrameAggregator;
import io.netty.handler.codec.http.websocketx.WebSocketServerHandshakeException;
import io.netty.handler.codec.http.websocketx.WebSocketServerHandshaker13;
import io.netty.handler.timeout.IdleStateEvent;
import io.netty.handler.timeout.IdleStateHandler;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Answers one connection's requests in order and off the event loop, or turns the connection into a WebSocket. */
@SuppressWarnings("FutureReturnValueIgnored") // A write that fails closes the channel.
final class HttpSession extends SimpleChannelInboundHandler<FullHttpRequest> {
    private static final String BOT_PATH = "/bot";
    private static final int LAST_SEAT = 15;

    /** A frame that is too long is left to the bot's session, which says so before it closes. */
    private static final WebSocketDecoderConfig FRAMES = WebSocketDecoderConfig.newBuilder()
            .maxFramePayloadLength(Message.LONGEST_LINE)
            .closeOnProtocolViolation(false)
            .build();

    private record Exchange(Supplier<Response> answer, boolean keepsAlive) {}

    private final Endpoints endpoints;
    private final Queue<Exchange> exchanges = new ArrayDeque<>(1);

    HttpSession(Endpoints endpoints) {
        this.endpoints = endpoints;
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, FullHttpRequest raw) {
        try {
            Request request = HttpMessages.request(raw, endpoints.gate());
            if (request.header("Upgrade").orElse("").equalsIgnoreCase("websocket") && exchanges.isEmpty()) {
                upgrade(context.channel(), raw, request);
            } else if (request.path().equals(BOT_PATH)) {
                throw new Refusal(426, "bots connect here by WebSocket");
            } else {
                Supplier<Response> answer = () ->
                        HttpMessages.compressed(request, endpoints.routes().answer(request));
                queue(context, new Exchange(answer, HttpUtil.isKeepAlive(raw)));
            }
        } catch (Refusal refusal) {
            queue(context, new Exchange(refusal::response, false));
        } catch (BadInput | WebSocketServerHandshakeException mistake) {
            queue(context, new Exchange(() -> Response.error(400, String.valueOf(mistake.getMessage())), false));
        }
    }

    @Override
    public void userEventTriggered(ChannelHandlerContext context, Object event) {
        boolean isThinking = !exchanges.isEmpty() && context.channel().isWritable();
        if (event instanceof IdleStateEvent idle && !(isThinking && idle.isFirst())) {
            context.close();
        }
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
            CompletableFuture.supplyAsync(exchange.answer(), endpoints.handlers())
                    .thenAcceptAsync(response -> send(context, response, exchange.keepsAlive()), context.executor())
                    .exceptionally(failure -> {
                        context.fireExceptionCaught(failure);
                        return null;
                    });
        }
    }

    private void send(ChannelHandlerContext context, Response response, boolean keepsAlive) {
        FullHttpResponse raw = HttpMessages.response(response);
        raw.headers().set("Connection", keepsAlive ? "keep-alive" : "close");
        context.writeAndFlush(raw).addListener(sent -> {
            if (sent.isSuccess() && keepsAlive) {
                exchanges.remove();
                answerNext(context);
            } else {
                GracefulClose.begin(context.channel());
            }
        });
    }

    private void upgrade(Channel channel, FullHttpRequest raw, Request request) {
        if (request.path().equals(BOT_PATH)) {
            int seat = request.query("seat", 0, LAST_SEAT).orElse(0L).intValue();
            Throttle throttle = shakeHands(channel, raw);
            ChannelLink link = new ChannelLink(channel, throttle, true);
            boolean isPerson = request.query("human").isPresent();
            channel.pipeline()
                    .addLast(
                            endpoints.session(channel, link, request.admitsGuests(), isPerson, seat),
                            new SlowReaderGuard(true));
        } else {
            Consumer<Feed> opener = endpoints
                    .routes()
                    .opener(request)
                    .orElseThrow(() -> Refusal.notFound("bots connect at " + BOT_PATH));
            shakeHands(channel, raw);
            channel.pipeline().addLast(new SlowReaderGuard(true));
            endpoints.handlers().execute(() -> opener.accept(new ChannelFeed(channel)));
        }
    }

    private Throttle shakeHands(Channel channel, FullHttpRequest raw) {
        new WebSocketServerHandshaker13(raw.uri(), null, FRAMES).handshake(channel, raw);
        ChannelPipeline pipeline = channel.pipeline();
        pipeline.remove(IdleStateHandler.class);
        pipeline.remove(SlowReaderGuard.class);
        pipeline.remove(this);
        Throttle throttle = new Throttle();
        pipeline.addLast(throttle, new WebSocketFrameAggregator(Message.LONGEST_LINE), new Frames());
        return throttle;
    }
}
