package agon.transport;

import agon.http.Feed;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.handler.codec.http.websocketx.TextWebSocketFrame;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;

/** A feed over a WebSocket. */
@SuppressWarnings("FutureReturnValueIgnored") // A write that fails closes the channel.
final class ChannelFeed implements Feed {
    private static final int BEHIND_BYTES = 64 * 1024;

    private final Channel channel;
    private final UnreadOutput unread;
    private final CompletableFuture<Void> closed = new CompletableFuture<>();

    ChannelFeed(Channel channel, UnreadOutput unread) {
        this.channel = channel;
        this.unread = unread;
        channel.closeFuture().addListener(done -> closed.complete(null));
    }

    @Override
    public void send(byte[] utf8) {
        if (channel.isActive()) {
            // Every frame goes through the loop's queue, or one sent from the loop could overtake earlier ones.
            channel.eventLoop()
                    .execute(() -> unread.add(
                            channel.writeAndFlush(new TextWebSocketFrame(Unpooled.wrappedBuffer(utf8))), utf8.length));
        }
    }

    @Override
    public boolean isBehind() {
        return channel.bytesBeforeUnwritable() < Transport.MOST_UNREAD_BYTES - BEHIND_BYTES;
    }

    @Override
    public void close() {
        if (channel.isActive()) {
            channel.eventLoop().execute(() -> GracefulClose.begin(channel));
        }
    }

    @Override
    public CompletionStage<Void> closed() {
        return closed;
    }
}
