package agon.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import agon.json.Json;
import agon.thread.Daemons;
import com.fasterxml.jackson.databind.JsonNode;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.BufferedReader;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/**
 * A bot that a test drives line by line, with ' for ". Every message that it is sent must fit the published schema.
 */
final class Wire implements Closeable {
    private static final Schema SCHEMA = schema();
    private static final String CLOSED = "";

    /** Every {@code start} that {@link #play} has passed. */
    final List<JsonNode> starts = new ArrayList<>();

    private final BlockingQueue<String> lines = new LinkedBlockingQueue<>();
    private Socket socket;
    private WebSocket webSocket;

    Wire(Socket socket) throws IOException {
        this.socket = socket;
        socket.setTcpNoDelay(true);
        BufferedReader in = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8));
        Daemons.start("wire", () -> {
            try {
                in.lines().forEach(lines::add);
            } catch (UncheckedIOException closed) {
                // The same to a test as the end of the stream.
            }
            lines.add(CLOSED);
        });
    }

    Wire(HttpClient http, URI url, String... headers) {
        WebSocket.Builder builder = http.newWebSocketBuilder();
        for (int i = 0; i < headers.length; i += 2) {
            builder.header(headers[i], headers[i + 1]);
        }
        webSocket = builder.buildAsync(url, new Listener()).join();
    }

    Wire send(String line) throws IOException {
        String json = line.replace('\'', '"');
        if (socket == null) {
            webSocket.sendText(json, true).join();
        } else {
            socket.getOutputStream().write((json + "\n").getBytes(UTF_8));
        }
        return this;
    }

    Wire greet(String fields) throws IOException {
        return send("{'type':'hello','protocol':1," + fields + "}");
    }

    Wire hello(String fields) throws Exception {
        greet(fields).next("welcome");
        return this;
    }

    Wire seek(String fields) throws IOException {
        return send("{'type':'seek'," + fields + "}");
    }

    /** Returns once the server has dealt with everything sent so far, having said nothing else. */
    Wire sync() throws Exception {
        send("{'type':'ping'}").next("pong");
        return this;
    }

    boolean hasNext() {
        return !lines.isEmpty();
    }

    JsonNode next() throws Exception {
        String line = lines.poll(1, TimeUnit.MINUTES);
        assertThat(line).as("a message before the connection closes").isNotEmpty();
        JsonNode message = Json.MAPPER.readTree(line);
        assertThat(SCHEMA.validate(message)).as(line).isEmpty();
        return message;
    }

    JsonNode next(String type) throws Exception {
        JsonNode message = next();
        assertThat(message.path("type").asText()).as(message.toString()).isEqualTo(type);
        return message;
    }

    /** Skips to the next message of a type. */
    JsonNode await(String type) throws Exception {
        JsonNode message = next();
        return message.path("type").asText().equals(type) ? message : await(type);
    }

    /** Returns the error's text. */
    String error(String code) throws Exception {
        JsonNode error = next("error");
        assertThat(error.path("code").asText()).as(error.toString()).isEqualTo(code);
        return error.path("message").asText();
    }

    /** An error, after which the server hangs up. */
    String refusal(String code) throws Exception {
        String text = error(code);
        expectClosed();
        return text;
    }

    void expectClosed() throws InterruptedException {
        assertThat(lines.poll(1, TimeUnit.MINUTES)).isEqualTo(CLOSED);
    }

    Wire answer(JsonNode turn) throws IOException {
        return send("{'type':'move','id':" + turn.get("id") + ",'move':"
                + turn.get("legal").get(0) + "}");
    }

    /** Makes the first legal move of each turn, and returns that many ends. */
    List<JsonNode> play(int matches) throws Exception {
        List<JsonNode> ends = new ArrayList<>();
        while (ends.size() < matches) {
            JsonNode message = next();
            switch (message.path("type").asText()) {
                case "start" -> starts.add(message);
                case "turn" -> answer(message);
                case "end" -> ends.add(message);
                default -> throw new AssertionError(message.toString());
            }
        }
        return ends;
    }

    CompletableFuture<List<JsonNode>> playAside(int matches) {
        CompletableFuture<List<JsonNode>> ends = new CompletableFuture<>();
        Daemons.start("bot", () -> {
            try {
                ends.complete(play(matches));
            } catch (Exception | AssertionError failure) {
                ends.completeExceptionally(failure);
            }
        });
        return ends;
    }

    @Override
    public void close() throws IOException {
        if (socket == null) {
            webSocket.abort();
        } else {
            socket.close();
        }
    }

    private static Schema schema() {
        try {
            return SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                    .getSchema(Json.MAPPER.readTree(
                            Path.of("../docs/protocol.schema.json").toFile()));
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    private final class Listener implements WebSocket.Listener {
        private final StringBuilder text = new StringBuilder();

        @Override
        public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean isLast) {
            text.append(part);
            if (isLast) {
                lines.add(text.toString());
                text.setLength(0);
            }
            from.request(1);
            return null;
        }

        @Override
        public CompletionStage<?> onClose(WebSocket from, int status, String reason) {
            lines.add(CLOSED);
            return null;
        }

        @Override
        public void onError(WebSocket from, Throwable error) {
            lines.add(CLOSED);
        }
    }
}
