package agon.transport;

import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.socket.ChannelInputShutdownEvent;
import io.netty.channel.socket.DuplexChannel;
import io.netty.handler.codec.http.websocketx.CloseWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketCloseStatus;
import io.netty.handler.codec.http.websocketx.WebSocketFrameEncoder;
import io.netty.handler.ssl.SslHandler;
import io.netty.util.ReferenceCountUtil;
import java.util.concurrent.TimeUnit;

/**
 * Closes a connection so that its last message arrives. Closing a socket that has unread input resets it, which can
 * destroy the very error that says why. So this stops writing, and discards input until the client closes too.
 */
@SuppressWarnings("FutureReturnValueIgnored") // However these fail, the connection closes.
final class GracefulClose extends ChannelInboundHandlerAdapter {
    static final int LINGER_SECONDS = 2;

    private GracefulClose() {}

    /** Only the channel's event loop may call it. */
    static void begin(Channel channel) {
        if (!channel.isActive() || channel.pipeline().get(GracefulClose.class) != null) {
            return;
        }
        channel.pipeline().addFirst(new GracefulClose());
        channel.config().setAutoRead(true);
        boolean isWebSocket = channel.pipeline().get(WebSocketFrameEncoder.class) != null;
        channel.writeAndFlush(
                        isWebSocket
                                ? new CloseWebSocketFrame(WebSocketCloseStatus.NORMAL_CLOSURE)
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
