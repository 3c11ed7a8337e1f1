package agon.transport;

import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;

/**
 * Bounds the memory of all the HTTP responses that wait for their clients to read them. A connection has one at most,
 * but there can be thousands of connections. Past the bound, those that have waited longest are closed.
 */
@SuppressWarnings("FutureReturnValueIgnored") // Nothing needs doing once a channel has closed.
final class UnreadResponses {
    static final long MOST_BYTES = 32 << 20;

    /** The oldest comes first. */
    private final Map<Channel, Integer> sizes = new LinkedHashMap<>();

    private long total;

    synchronized void add(ChannelFuture write, int bytes) {
        if (write.isDone()) {
            return;
        }
        while (total + bytes > MOST_BYTES && !sizes.isEmpty()) {
            Channel slowest = sizes.keySet().iterator().next();
            remove(slowest);
            slowest.close();
        }
        sizes.put(write.channel(), bytes);
        total += bytes;
        write.addListener(done -> remove(write.channel()));
    }

    private synchronized void remove(Channel channel) {
        total -= Objects.requireNonNullElse(sizes.remove(channel), 0);
    }
}
