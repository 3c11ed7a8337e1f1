package agon.transport;

import agon.message.Message;
import io.netty.channel.ChannelHandlerContext;
import io.netty.handler.codec.http.websocketx.WebSocketHandshakeException;
import io.netty.handler.codec.http.websocketx.WebSocketServerProtocolConfig;
import io.netty.handler.codec.http.websocketx.WebSocketServerProtocolHandler;

/** Netty's handshake and control frames. Closing is left to {@link GracefulClose}, so that a bot is first told why. */
final class WebSocketProtocol extends WebSocketServerProtocolHandler {
    private static final WebSocketServerProtocolConfig CONFIG = WebSocketServerProtocolConfig.newBuilder()
            .websocketPath("/")
            .checkStartsWith(true)
            .maxFramePayloadLength(Message.LONGEST_LINE)
            .closeOnProtocolViolation(false)
            .sendCloseFrame(null)
            .build();

    WebSocketProtocol() {
        super(CONFIG);
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) throws Exception {
        if (cause instanceof WebSocketHandshakeException) {
            super.exceptionCaught(context, cause);
        } else {
            GracefulClose.noteCause(context.channel(), cause);
            context.fireExceptionCaught(cause);
        }
    }
}
