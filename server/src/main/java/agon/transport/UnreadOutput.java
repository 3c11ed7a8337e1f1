package agon.transport;

import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Bounds the memory of all the responses and spectators' frames that wait for their clients to read them. A connection
 * holds little, but there can be thousands. Past the bound, the connections that have waited longest are closed.
 */
@SuppressWarnings("FutureReturnValueIgnored") // Nothing needs doing once a channel has closed.
final class UnreadOutput {

    /** The oldest comes first. */
    private final Map<Channel, Integer> sizes = new LinkedHashMap<>();

    private final long mostBytes;
    private long total;

    UnreadOutput(long mostBytes) {
        this.mostBytes = mostBytes;
    }

    /** Counts a write until it has left. Only its channel's event loop may call this. */
    void add(ChannelFuture write, int bytes) {
        if (!write.isDone()) {
            hold(write.channel(), bytes).forEach(Channel::close);
            write.addListener(done -> release(write.channel(), bytes));
        }
    }

    /** Returns the connections that must close to make room. */
    private synchronized List<Channel> hold(Channel channel, int bytes) {
        List<Channel> dropped = new ArrayList<>();
        for (var oldest = sizes.entrySet().iterator(); total + bytes > mostBytes && oldest.hasNext(); oldest.remove()) {
            Map.Entry<Channel, Integer> slowest = oldest.next();
            total -= slowest.getValue();
            dropped.add(slowest.getKey());
        }
        sizes.merge(channel, bytes, Integer::sum);
        total += bytes;
        return dropped;
    }

    private synchronized void release(Channel channel, int bytes) {
        sizes.computeIfPresent(channel, (same, held) -> {
            total -= Math.min(held, bytes);
            return held > bytes ? held - bytes : null;
        });
    }
}
