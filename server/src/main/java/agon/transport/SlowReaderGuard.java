package agon.transport;

import agon.lobby.Refused;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.handler.codec.CodecException;
import io.netty.handler.codec.http.websocketx.WebSocketCloseStatus;
import java.io.IOException;
import java.util.concurrent.RejectedExecutionException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Comes last in every pipeline, and closes a connection that is broken or whose client doesn't read. */
@SuppressWarnings("FutureReturnValueIgnored") // Nothing needs doing once a channel has closed.
final class SlowReaderGuard extends ChannelInboundHandlerAdapter {
    private static final Logger LOG = LoggerFactory.getLogger(SlowReaderGuard.class);

    private final boolean dropsSlowReaders;

    /** A plain HTTP client needs no dropping: it gets no second response until it has read the first. */
    SlowReaderGuard(boolean dropsSlowReaders) {
        this.dropsSlowReaders = dropsSlowReaders;
    }

    @Override
    public void channelWritabilityChanged(ChannelHandlerContext context) {
        if (dropsSlowReaders && !context.channel().isWritable()) {
            LOG.info("{} was dropped for not reading its messages", Transport.address(context.channel()));
            context.close();
        }
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        if (cause instanceof IOException
                || cause instanceof CodecException
                || cause instanceof Refused
                || cause instanceof RejectedExecutionException) {
            // The exception's message is left out, because it may quote a token that the client sent.
            LOG.debug(
                    "{} broke: {}",
                    Transport.address(context.channel()),
                    cause.getClass().getSimpleName());
        } else {
            LOG.error("The connection from {} failed", Transport.address(context.channel()), cause);
        }
        if (GracefulClose.isWebSocket(context.channel()) && !(cause instanceof IOException)) {
            GracefulClose.noteStatus(context.channel(), WebSocketCloseStatus.INTERNAL_SERVER_ERROR);
            GracefulClose.begin(context.channel());
        } else {
            context.close();
        }
    }
}
