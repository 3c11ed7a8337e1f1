package agon.client;

import agon.codec.BadMessage;
import agon.codec.Decoder;
import agon.codec.Encoder;
import agon.message.Message;
import java.io.EOFException;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import org.jspecify.annotations.Nullable;

/** One message a text frame. */
final class WebSocketConnection implements Connection {
    /** An empty item marks the end of the connection. */
    private final BlockingQueue<Optional<String>> frames = new LinkedBlockingQueue<>();

    private final WebSocket socket;

    WebSocketConnection(HttpClient http, URI address, Duration patience) throws IOException, InterruptedException {
        socket = await(http.newWebSocketBuilder().connectTimeout(patience).buildAsync(address, new Assembler(frames)));
    }

    @Override
    public Message receive() throws IOException, BadMessage, InterruptedException {
        String frame = frames.take().orElseThrow(() -> new EOFException("the server closed the connection"));
        socket.request(1);
        return Decoder.read(frame);
    }

    @Override
    public synchronized void send(Message message) throws IOException, InterruptedException {
        await(socket.sendText(Encoder.text(message), true));
    }

    @Override
    public void close() {
        socket.abort();
        frames.add(Optional.empty());
    }

    private static WebSocket await(Future<WebSocket> step) throws IOException, InterruptedException {
        try {
            return step.get();
        } catch (ExecutionException failed) {
            throw failed.getCause() instanceof IOException cause ? cause : new IOException(failed.getCause());
        }
    }

    private static final class Assembler implements WebSocket.Listener {
        private final BlockingQueue<Optional<String>> frames;
        private final StringBuilder frame = new StringBuilder();

        Assembler(BlockingQueue<Optional<String>> frames) {
            this.frames = frames;
        }

        @Override
        public @Nullable CompletionStage<?> onText(WebSocket socket, CharSequence part, boolean last) {
            frame.append(part);
            if (frame.length() > LONGEST_LINE) {
                frames.add(Optional.empty());
            } else if (last) {
                frames.add(Optional.of(frame.toString()));
                frame.setLength(0);
            } else {
                socket.request(1);
            }
            return null;
        }

        @Override
        public @Nullable CompletionStage<?> onClose(WebSocket socket, int status, String reason) {
            frames.add(Optional.empty());
            return null;
        }

        @Override
        public void onError(WebSocket socket, Throwable error) {
            frames.add(Optional.empty());
        }
    }
}
