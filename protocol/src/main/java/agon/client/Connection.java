package agon.client;

import agon.codec.BadMessage;
import agon.message.Message;
import java.io.Closeable;
import java.io.IOException;

/** A bot's end of a link. One thread receives, and any may send or close. */
interface Connection extends Closeable {
    /** Far above a bot's limit, because the {@code start} of a long match lists every move. */
    int LONGEST_LINE = 16 * 1024 * 1024;

    /** Waits for the next message, and throws {@link java.io.EOFException} when there will be none. */
    Message receive() throws IOException, BadMessage, InterruptedException;

    void send(Message message) throws IOException, InterruptedException;
}
