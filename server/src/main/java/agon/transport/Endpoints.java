package agon.transport;

import agon.access.Gate;
import agon.http.Routes;
import agon.lobby.BotConnection;
import agon.lobby.Logins;
import agon.lobby.Seeks;
import io.netty.channel.Channel;
import java.util.concurrent.Executor;

/**
 * The parts of the server to which the transport hands what clients send.
 *
 * @param handlers runs the routes, and starts a thread whenever none is idle
 */
public record Endpoints(Gate gate, Logins logins, Seeks seeks, Routes routes, Executor handlers) {
    BotSession session(Channel channel, ChannelLink link, boolean mayBeGuest, boolean isPerson, int firstSeat) {
        BotConnection connection = new BotConnection(link, Transport.address(channel), mayBeGuest, isPerson, firstSeat);
        return new BotSession(logins, seeks, channel, link, connection);
    }
}
