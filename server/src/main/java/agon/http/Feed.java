package agon.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.concurrent.CompletionStage;

/** A WebSocket that only the server speaks on. Any thread may call it, and no call waits. */
public interface Feed {
    /** Sends a text frame. The bytes aren't copied, so many feeds can share them. */
    void send(byte[] utf8);

    default void send(String text) {
        send(text.getBytes(UTF_8));
    }

    /** Whether the reader lags, so that it should be skipped ahead. One that lags much further is dropped. */
    boolean isBehind();

    void close();

    /** Completes, on an event loop, when either end has closed. */
    CompletionStage<Void> closed();
}
