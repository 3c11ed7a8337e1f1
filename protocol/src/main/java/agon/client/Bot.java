package agon.client;

import agon.message.Info;
import agon.message.Message;
import java.util.function.Consumer;
import java.util.function.Function;

/** Hears every message after {@code hello}, in order and on one thread. */
@FunctionalInterface
public interface Bot {
    /** Replies go to {@code server}, now or later and from any thread. It drops them once its connection is lost. */
    void receive(Message message, Consumer<Message> server);

    /** The connection is lost. The next one starts each unfinished match again. */
    default void disconnected() {}

    /** The usual bot, which thinks of one move at a time and needs nothing but the turn. */
    static Bot moving(Function<Message.Turn, String> choice) {
        return (message, server) -> {
            if (message instanceof Message.Turn turn) {
                server.accept(new Message.Move(turn.id(), choice.apply(turn), Info.NONE));
            }
        };
    }
}
