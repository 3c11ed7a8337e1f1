package agon.transport;

import agon.codec.Encoder;
import agon.link.Link;
import agon.message.Message;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufOutputStream;
import io.netty.channel.Channel;
import io.netty.channel.nio.AbstractNioChannel;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Sends to a bot over TCP or a WebSocket. Each message is encoded at once, while its parts are still in the processor's
 * cache. The lines gather in a buffer that one task on the event loop sends, which keeps their order whichever threads made
 * them, and lets all that one read gave rise to leave in one write.
 */
@SuppressWarnings("FutureReturnValueIgnored") // A write that fails closes the channel.
final class ChannelLink implements Link {
    private static final int USUAL_MESSAGE_BYTES = 512;
    private static final int MOST_EXPECTED_BYTES = 32 << 10;
    private static final long LATELY = TimeUnit.SECONDS.toNanos(10);
    private static final ThreadLocal<Encoder> ENCODERS = ThreadLocal.withInitial(Encoder::new);

    final LagMeter lagMeter;
    private final Channel channel;
    private final Throttle throttle;
    private final boolean isWebSocket;
    private final Runnable drain = this::drain;
    private @Nullable ByteBuf unsent;
    private int expectedBytes = USUAL_MESSAGE_BYTES;
    private int turnsUnsent;
    private boolean hasNewMatch;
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
        boolean isFirst;
        synchronized (this) {
            if (isClosed) {
                return;
            }
            isFirst = unsent == null;
            if (unsent == null) {
                unsent = channel.alloc().ioBuffer(expectedBytes);
                queuedAt = now();
            }
            addLine(message, unsent);
        }
        if (isFirst) {
            onLoop(drain);
        }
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

    private void addLine(Message message, ByteBuf lines) {
        turnsUnsent += message instanceof Message.Turn || message instanceof Message.End ? 1 : 0;
        hasNewMatch |= message instanceof Message.Start;
        try {
            Encoder encoder = ENCODERS.get();
            encoder.addLine(message);
            encoder.drainTo(new ByteBufOutputStream(lines));
        } catch (IOException | RuntimeException | Error unwritable) {
            // The encoder holds half of the message, which must not reach the next bot.
            ENCODERS.remove();
            onLoop(() -> channel.pipeline().fireExceptionCaught(unwritable));
        }
    }

    private void drain() {
        ByteBuf lines;
        boolean measuresLag;
        synchronized (this) {
            lines = unsent;
            if (lines == null) {
                return;
            }
            unsent = null;
            expectedBytes = Math.max(USUAL_MESSAGE_BYTES, Math.min(lines.readableBytes(), MOST_EXPECTED_BYTES));
            noteWait(now());
            throttle.earn(turnsUnsent);
            turnsUnsent = 0;
            measuresLag = hasNewMatch;
            hasNewMatch = false;
        }
        if (channel.isActive()) {
            channel.writeAndFlush(isWebSocket ? TextFrames.of(lines) : lines, channel.voidPromise());
        } else {
            lines.release();
        }
        if (measuresLag) {
            lagMeter.measureAgain();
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

    private void onLoop(Runnable task) {
        try {
            channel.eventLoop().execute(task);
        } catch (RejectedExecutionException serverStopped) {
            // The channel closed with its loop.
        }
    }
}
