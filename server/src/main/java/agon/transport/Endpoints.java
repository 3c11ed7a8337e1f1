package agon.transport;

import agon.access.Gate;
import agon.http.Routes;
import agon.lobby.Reception;
import agon.lobby.Seeks;
import agon.lobby.Visitor;
import io.netty.channel.Channel;
import java.util.concurrent.Executor;

/**
 * The parts of the server to which the transport hands what clients send.
 *
 * @param handlers runs the routes, and starts a thread whenever none is idle
 */
public record Endpoints(Gate gate, Reception reception, Seeks seeks, Routes routes, Executor handlers) {
    BotSession session(Channel channel, ChannelLink link, boolean mayBeGuest, boolean isPerson, int firstSeat) {
        Visitor visitor = new Visitor(link, Transport.address(channel), mayBeGuest, isPerson, firstSeat);
        return new BotSession(reception, seeks, channel, link, visitor);
    }
}
