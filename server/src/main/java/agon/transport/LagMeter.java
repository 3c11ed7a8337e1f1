package agon.transport;

import agon.clock.TimeControl;
import io.netty.channel.Channel;
import io.netty.channel.epoll.EpollSocketChannel;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * Measures the lag that one bot's connection needs. A bot can answer anything slowly on purpose, so where it connects
 * directly, the kernel's own timing of TCP's packets is used. Behind a proxy or tunnel the kernel sees only the last hop.
 */
final class LagMeter {
    /** The lag is this many round trips, and a little more, since no two take the same time. */
    private static final double ROUND_TRIPS = 1.5;

    private static final Duration JITTER = Duration.ofMillis(5);

    /** A bot's kernel may hold an acknowledgement back for this long while the bot thinks. */
    private static final Duration DELAYED_ACK = Duration.ofMillis(40);

    private final Channel channel;
    private final boolean isWebSocket;
    private final boolean isProxied;
    private final long openedAt;
    private Duration firstRoundTrip = TimeControl.MOST_MEASURED_LAG;
    private volatile Duration lag = TimeControl.MOST_MEASURED_LAG;

    /** @param isProxied whether the server knows that there may be a proxy between it and the bot */
    LagMeter(Channel channel, boolean isWebSocket, boolean isProxied) {
        this.channel = channel;
        this.isWebSocket = isWebSocket;
        this.isProxied = isProxied;
        openedAt = channel.eventLoop().ticker().nanoTime();
    }

    /** Any thread may ask. */
    Duration lag() {
        return lag;
    }

    /** Takes the first measure, when the bot's first line arrives. A connection that shows nothing keeps the most lag. */
    void heardFirstLine() {
        Duration waited = Duration.ofNanos(channel.eventLoop().ticker().nanoTime() - openedAt);
        Optional<Duration> direct = kernelRoundTrip();
        if (direct.isPresent()) {
            firstRoundTrip = direct.get();
        } else if (isWebSocket) {
            // The bot could not speak until the answer to its handshake had reached it.
            firstRoundTrip = waited;
        } else if (!isProxied && isLoopback()) {
            // If this is the end of a tunnel, the line has come all the way along it since the connection opened.
            firstRoundTrip = waited.multipliedBy(2);
        }
        allow(firstRoundTrip);
    }

    /** Follows a connection that has become slower, as a crowded one does. */
    void measureAgain() {
        kernelRoundTrip()
                .ifPresent(latest -> allow(Collections.max(List.of(firstRoundTrip, latest.minus(DELAYED_ACK)))));
    }

    private void allow(Duration roundTrip) {
        Duration needed = JITTER.plusNanos((long) (ROUND_TRIPS * roundTrip.toNanos()));
        lag = Collections.min(List.of(needed, TimeControl.MOST_MEASURED_LAG));
    }

    private Optional<Duration> kernelRoundTrip() {
        return !isProxied && !isLoopback() && channel instanceof EpollSocketChannel socket && socket.isActive()
                ? Optional.of(Duration.of(socket.tcpInfo().rtt(), ChronoUnit.MICROS))
                : Optional.empty();
    }

    private boolean isLoopback() {
        return channel.remoteAddress() instanceof InetSocketAddress remote
                && remote.getAddress().isLoopbackAddress();
    }
}
