package agon.transport;

import agon.access.Gate;
import agon.http.Routes;
import agon.lobby.Reception;
import agon.lobby.Seeks;
import agon.lobby.Visitor;
import io.netty.channel.Channel;
import java.util.concurrent.Executor;

/**
 * Where the transport takes what clients say.
 *
 * @param handlers the threads that the routes run on
 */
public record Endpoints(Gate gate, Reception reception, Seeks seeks, Routes routes, Executor handlers) {
    BotSession session(Channel channel, ChannelLink link, boolean mayBeGuest, boolean isPerson, int firstSeat) {
        Visitor visitor = new Visitor(link, Transport.address(channel), mayBeGuest, isPerson, firstSeat);
        return new BotSession(reception, seeks, link, visitor);
    }
}
