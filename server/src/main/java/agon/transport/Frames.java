package agon.transport;

import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.http.websocketx.CloseWebSocketFrame;
import io.netty.handler.codec.http.websocketx.PingWebSocketFrame;
import io.netty.handler.codec.http.websocketx.PongWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketFrame;

/** Answers a WebSocket's control frames, and passes on the bytes of the others. */
final class Frames extends SimpleChannelInboundHandler<WebSocketFrame> {
    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // A write that fails closes the channel.
    protected void channelRead0(ChannelHandlerContext context, WebSocketFrame frame) {
        if (frame instanceof PingWebSocketFrame) {
            context.writeAndFlush(new PongWebSocketFrame(frame.content().retain()));
        } else if (frame instanceof CloseWebSocketFrame) {
            context.writeAndFlush(frame.retain());
            context.close();
        } else if (!(frame instanceof PongWebSocketFrame)) {
            context.fireChannelRead(frame.content().retain());
        }
    }
}
