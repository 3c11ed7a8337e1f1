package agon.transport;

import agon.codec.Encoder;
import agon.link.Link;
import agon.message.Message;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufOutputStream;
import io.netty.channel.Channel;
import io.netty.channel.nio.AbstractNioChannel;
import io.netty.handler.codec.http.websocketx.TextWebSocketFrame;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;

/**
 * Sends to a bot over TCP or a WebSocket. Messages gather in a queue that one task on the event loop empties, which
 * keeps their order whichever threads sent them, and lets all that one read gave rise to leave in one write.
 */
@SuppressWarnings("FutureReturnValueIgnored") // A write that fails closes the channel.
final class ChannelLink implements Link {
    private static final int USUAL_MESSAGE_BYTES = 512;
    private static final long LATELY = TimeUnit.SECONDS.toNanos(10);

    final LagMeter lagMeter;
    private final Channel channel;
    private final Throttle throttle;
    private final boolean isWebSocket;
    private final Runnable drain = this::drain;
    private List<Message> queue = new ArrayList<>();
    private List<Message> spare = new ArrayList<>();
    private long queuedAt;
    private long longestWait;
    private long longestWaitAt;
    private volatile boolean isClosed;

    ChannelLink(Channel channel, Throttle throttle, boolean isWebSocket, boolean isProxied) {
        this.channel = channel;
        lagMeter = new LagMeter(channel, isWebSocket, isProxied);
        this.throttle = throttle;
        this.isWebSocket = isWebSocket;
    }

    @Override
    public void send(Message message) {
        synchronized (this) {
            if (isClosed) {
                return;
            }
            queue.add(message);
            if (queue.size() > 1) {
                return;
            }
            queuedAt = now();
        }
        onLoop(drain);
    }

    @Override
    public void close() {
        synchronized (this) {
            isClosed = true;
        }
        onLoop(() -> {
            drain();
            GracefulClose.begin(channel);
        });
    }

    /** A turn's clock starts as it is queued, so if a swamped loop has lately kept one waiting, that time is added. */
    @Override
    public void afterNextRead(Runnable task) {
        Runnable look = () -> {
            // A poll has come between the two tasks. Epoll's reports every socket, but NIO's only 1,024 of them.
            if (channel instanceof AbstractNioChannel socket && socket.isActive()) {
                socket.unsafe().read();
            }
            task.run();
        };
        onLoop(() -> channel.eventLoop().schedule(look, longestWait, TimeUnit.NANOSECONDS));
    }

    @Override
    public Duration lag() {
        return lagMeter.lag();
    }

    boolean isClosed() {
        return isClosed;
    }

    private void drain() {
        List<Message> messages;
        synchronized (this) {
            messages = queue;
            queue = spare;
            if (!messages.isEmpty()) {
                noteWait(now());
            }
        }
        spare = messages;
        try {
            if (!messages.isEmpty() && channel.isActive()) {
                write(messages);
            }
        } catch (IOException | RuntimeException unwritable) {
            channel.pipeline().fireExceptionCaught(unwritable);
        } finally {
            messages.clear();
        }
    }

    private void noteWait(long now) {
        if (now - queuedAt >= longestWait || now - longestWaitAt > LATELY) {
            longestWait = now - queuedAt;
            longestWaitAt = now;
        }
    }

    private long now() {
        return channel.eventLoop().ticker().nanoTime();
    }

    private void write(List<Message> messages) throws IOException {
        if (isWebSocket) {
            for (Message message : messages) {
                ByteBuf frame = channel.alloc().ioBuffer(USUAL_MESSAGE_BYTES);
                channel.write(new TextWebSocketFrame(encode(message, frame)), channel.voidPromise());
            }
            channel.flush();
        } else {
            ByteBuf lines = channel.alloc().ioBuffer(USUAL_MESSAGE_BYTES * messages.size());
            for (Message message : messages) {
                encode(message, lines).writeByte('\n');
            }
            channel.writeAndFlush(lines, channel.voidPromise());
        }
    }

    private ByteBuf encode(Message message, ByteBuf out) throws IOException {
        if (message instanceof Message.Turn || message instanceof Message.End) {
            throttle.earn();
        } else if (message instanceof Message.Start) {
            lagMeter.measureAgain();
        }
        Encoder.write(message, new ByteBufOutputStream(out));
        return out;
    }

    private void onLoop(Runnable task) {
        try {
            channel.eventLoop().execute(task);
        } catch (RejectedExecutionException serverStopped) {
            // The channel closed with its loop.
        }
    }
}
