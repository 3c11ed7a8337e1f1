package agon.transport;

import agon.lobby.Refused;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.socket.ChannelInputShutdownEvent;
import io.netty.channel.socket.DuplexChannel;
import io.netty.handler.codec.TooLongFrameException;
import io.netty.handler.codec.http.websocketx.CloseWebSocketFrame;
import io.netty.handler.codec.http.websocketx.CorruptedWebSocketFrameException;
import io.netty.handler.codec.http.websocketx.WebSocketCloseStatus;
import io.netty.handler.codec.http.websocketx.WebSocketFrameEncoder;
import io.netty.handler.ssl.SslHandler;
import io.netty.util.AttributeKey;
import io.netty.util.ReferenceCountUtil;
import java.util.concurrent.TimeUnit;

/**
 * Closes a connection so that its last message arrives. Closing a socket that has unread input resets it, which can
 * destroy the very error that says why. So this stops writing, and discards input until the client closes too.
 */
@SuppressWarnings("FutureReturnValueIgnored") // However these fail, the connection closes.
final class GracefulClose extends ChannelInboundHandlerAdapter {
    static final int LINGER_SECONDS = 2;

    private static final AttributeKey<WebSocketCloseStatus> STATUS =
            AttributeKey.valueOf(GracefulClose.class, "status");

    private GracefulClose() {}

    /** Chooses the code that a WebSocket will close with, unless one was chosen before. */
    static void noteStatus(Channel channel, WebSocketCloseStatus status) {
        channel.attr(STATUS).setIfAbsent(status);
    }

    static void noteCause(Channel channel, Throwable cause) {
        if (cause instanceof CorruptedWebSocketFrameException frame) {
            noteStatus(channel, frame.closeStatus());
        } else if (cause instanceof TooLongFrameException) {
            noteStatus(channel, WebSocketCloseStatus.MESSAGE_TOO_BIG);
        } else if (cause instanceof Refused) {
            noteStatus(channel, WebSocketCloseStatus.POLICY_VIOLATION);
        }
    }

    static boolean isWebSocket(Channel channel) {
        return channel.pipeline().get(WebSocketFrameEncoder.class) != null;
    }

    /** Only the channel's event loop may call it. */
    static void begin(Channel channel) {
        if (!channel.isActive() || channel.pipeline().get(GracefulClose.class) != null) {
            return;
        }
        channel.pipeline().addFirst(new GracefulClose());
        channel.config().setAutoRead(true);
        noteStatus(channel, WebSocketCloseStatus.NORMAL_CLOSURE);
        channel.writeAndFlush(
                        isWebSocket(channel)
                                ? new CloseWebSocketFrame(channel.attr(STATUS).get())
                                : Unpooled.EMPTY_BUFFER)
                .addListener(sent -> stopWriting(channel));
        channel.eventLoop().schedule(() -> channel.close(), LINGER_SECONDS, TimeUnit.SECONDS);
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object bytes) {
        ReferenceCountUtil.release(bytes);
    }

    @Override
    public void userEventTriggered(ChannelHandlerContext context, Object event) {
        if (event instanceof ChannelInputShutdownEvent) {
            context.close();
        }
    }

    private static void stopWriting(Channel channel) {
        SslHandler tls = channel.pipeline().get(SslHandler.class);
        if (!(channel instanceof DuplexChannel socket) || socket.isInputShutdown()) {
            channel.close();
        } else if (tls == null) {
            socket.shutdownOutput();
        } else {
            tls.closeOutbound().addListener(sent -> socket.shutdownOutput());
        }
    }
}
