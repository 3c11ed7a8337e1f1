package agon.codec;

import static java.nio.charset.StandardCharsets.UTF_8;

import agon.message.Forfeit;
import agon.message.Info;
import agon.message.Message;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes messages, with their fields in the order of the documentation. */
public final class Encoder {
    private final JsonWriter json = new JsonWriter();

    /** Writes UTF-8 with no line ending, and neither flushes nor closes the stream. */
    public static void write(Message message, OutputStream out) throws IOException {
        Encoder encoder = new Encoder();
        encoder.addLine(message);
        encoder.json.drainTo(out, 1);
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

    /** Keeps a message and its line ending in memory, until {@link #drainTo}. */
    public void addLine(Message message) {
        json.open('{');
        fields(message);
        json.close('}');
        json.endLine();
    }

    /** Writes the lines that were added since the last call, all at once. */
    public void drainTo(OutputStream out) throws IOException {
        json.drainTo(out, 0);
    }

    private void fields(Message message) {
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

    private void info(Info info) {
        if (!info.equals(Info.NONE)) {
            json.key("info");
            json.open('{');
            put("depth", info.depth()).put("value", Double.isFinite(info.value()) ? info.value() : null);
            put("nodes", info.nodes()).put("text", info.text().isEmpty() ? null : info.text());
            json.close('}');
        }
    }

    private void faults(List<Forfeit> faults) {
        if (!faults.isEmpty()) {
            json.key("faults");
            json.open('[');
            for (Forfeit fault : faults) {
                json.open('{');
                put("seat", fault.seat()).put("reason", fault.reason());
                put("ply", fault.ply()).put("detail", fault.detail());
                json.close('}');
            }
            json.close(']');
        }
    }

    private Encoder type(String type) {
        return put("type", type);
    }

    private Encoder put(String key, @Nullable Object value) {
        if (value != null) {
            json.key(key);
            json.value(value);
        }
        return this;
    }

    private Encoder put(String key, long number) {
        json.key(key);
        json.number(number);
        return this;
    }
}
