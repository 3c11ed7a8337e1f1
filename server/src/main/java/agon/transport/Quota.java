package agon.transport;

import io.netty.channel.Channel;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.HashMap;
import java.util.Map;

/**
 * Keeps one address from taking every connection. Loopback is exempt, since behind a reverse proxy it stands for
 * everyone.
 */
final class Quota {
    private final int mostEach;
    private final Map<InetAddress, Integer> held = new HashMap<>();

    Quota(int mostEach) {
        this.mostEach = mostEach;
    }

    /** Counts a connection until it closes. False if its address has too many already. */
    synchronized boolean admits(Channel channel) {
        if (!(channel.remoteAddress() instanceof InetSocketAddress remote)
                || remote.getAddress().isLoopbackAddress()) {
            return true;
        }
        InetAddress address = remote.getAddress();
        if (held.getOrDefault(address, 0) >= mostEach) {
            return false;
        }
        held.merge(address, 1, Integer::sum);
        var unused = channel.closeFuture().addListener(closed -> release(address));
        return true;
    }

    private synchronized void release(InetAddress address) {
        held.computeIfPresent(address, (same, count) -> count == 1 ? null : count - 1);
    }
}
