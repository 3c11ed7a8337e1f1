package agon.codec;

import static java.nio.charset.StandardCharsets.UTF_8;

import agon.message.Forfeit;
import agon.message.Info;
import agon.message.Message;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes messages, with their fields in the order of the documentation. */
public final class Encoder {
    private static final JsonFactory JSON = JsonFactory.builder()
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .disable(StreamWriteFeature.FLUSH_PASSED_TO_STREAM)
            .build();

    private final JsonGenerator json;

    private Encoder(JsonGenerator json) {
        this.json = json;
    }

    /** Writes UTF-8 with no line ending, and neither flushes nor closes the stream. */
    public static void write(Message message, OutputStream out) throws IOException {
        try (JsonGenerator json = JSON.createGenerator(out)) {
            json.writeStartObject();
            new Encoder(json).fields(message);
            json.writeEndObject();
        }
    }

    public static String text(Message message) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            write(message, bytes);
        } catch (IOException unwritable) {
            throw new UncheckedIOException(unwritable);
        }
        return bytes.toString(UTF_8);
    }

    private void fields(Message message) throws IOException {
        if (message instanceof Message.Turn turn) {
            type("turn").put("id", turn.id()).put("match", turn.match()).put("game", turn.game());
            put("seat", turn.seat())
                    .put("state", turn.state())
                    .put("legal", turn.legal())
                    .put("last", turn.last());
            put("timeMs", turn.timeMs()).put("incrementMs", turn.incrementMs()).faults(turn.faults());
        } else if (message instanceof Message.Move move) {
            type("move").put("id", move.id()).put("move", move.move()).info(move.info());
        } else if (message instanceof Message.Start start) {
            type("start").put("match", start.match()).put("game", start.game()).put("seat", start.seat());
            put("players", start.players()).put("position", start.position()).put("moves", start.moves());
            put("seed", start.seed());
        } else if (message instanceof Message.End end) {
            type("end").put("match", end.match()).put("seat", end.seat()).put("scores", end.scores());
            put("reason", end.reason()).put("last", end.last()).faults(end.faults());
        } else if (message instanceof Message.Problem problem) {
            type("error").put("code", problem.code()).put("message", problem.message());
            put("id", problem.id()).put("match", problem.match());
        } else if (message instanceof Message.Hello hello) {
            type("hello").put("protocol", hello.protocol()).put("name", hello.name());
            put("token", hello.token()).put("parallel", hello.parallel());
        } else if (message instanceof Message.Welcome welcome) {
            type("welcome").put("protocol", welcome.protocol()).put("name", welcome.name());
            put("opponents", welcome.opponents());
        } else if (message instanceof Message.Seek seek) {
            type("seek")
                    .put("game", seek.game())
                    .put("opponent", seek.opponent())
                    .put("matches", seek.matches());
        } else if (message instanceof Message.Resign resign) {
            type("resign").put("id", resign.id());
        } else {
            type(message instanceof Message.Ping ? "ping" : "pong");
        }
    }

    private void info(Info info) throws IOException {
        if (!info.equals(Info.NONE)) {
            json.writeObjectFieldStart("info");
            put("depth", info.depth()).put("value", Double.isFinite(info.value()) ? info.value() : null);
            put("nodes", info.nodes()).put("text", info.text().isEmpty() ? null : info.text());
            json.writeEndObject();
        }
    }

    private void faults(List<Forfeit> faults) throws IOException {
        if (!faults.isEmpty()) {
            json.writeArrayFieldStart("faults");
            for (Forfeit fault : faults) {
                json.writeStartObject();
                put("seat", fault.seat()).put("reason", fault.reason());
                put("ply", fault.ply()).put("detail", fault.detail());
                json.writeEndObject();
            }
            json.writeEndArray();
        }
    }

    private Encoder type(String type) throws IOException {
        return put("type", type);
    }

    private Encoder put(String key, @Nullable Object value) throws IOException {
        if (value != null) {
            json.writeFieldName(key);
            value(value);
        }
        return this;
    }

    /** Lists of moves are most of what is ever written, so they skip the tests of type below. */
    private Encoder put(String key, List<String> texts) throws IOException {
        json.writeArrayFieldStart(key);
        for (int i = 0; i < texts.size(); i++) {
            json.writeString(texts.get(i));
        }
        json.writeEndArray();
        return this;
    }

    private Encoder put(String key, long number) throws IOException {
        json.writeNumberField(key, number);
        return this;
    }

    private void value(@Nullable Object value) throws IOException {
        if (value instanceof String text) {
            json.writeString(text);
        } else if (value instanceof Number number) {
            number(number);
        } else if (value instanceof List<?> items) {
            json.writeStartArray();
            for (int i = 0; i < items.size(); i++) {
                value(items.get(i));
            }
            json.writeEndArray();
        } else if (value instanceof Map<?, ?> fields) {
            json.writeStartObject();
            for (Map.Entry<?, ?> field : fields.entrySet()) {
                json.writeFieldName(field.getKey().toString());
                value(field.getValue());
            }
            json.writeEndObject();
        } else {
            json.writeObject(value);
        }
    }

    /** A score of one is written {@code 1}, not {@code 1.0}. */
    private void number(Number number) throws IOException {
        if (number.doubleValue() == (double) number.longValue()) {
            json.writeNumber(number.longValue());
        } else {
            json.writeNumber(number.doubleValue());
        }
    }
}
