package agon.codec;

import static java.nio.charset.StandardCharsets.UTF_8;

import agon.message.Forfeit;
import agon.message.Info;
import agon.message.Message;
import agon.spec.BadInput;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Reads messages. Unknown fields are ignored; wrong types, repeated fields and trailing text are not. */
public final class Decoder {
    public static final int DEEPEST_NESTING = 32;

    private static final String NOT_AN_OBJECT = "the line is not one JSON object";
    private static final JsonFactory JSON = JsonFactory.builder()
            .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
            // Python writes Infinity and NaN, and a search that has found a win often reports one as its value.
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(DEEPEST_NESTING)
                    .build())
            .build();

    private Decoder() {}

    public static Message read(String line) throws BadMessage {
        byte[] bytes = line.getBytes(UTF_8);
        return read(bytes, 0, bytes.length);
    }

    public static Message read(byte[] line, int offset, int length) throws BadMessage {
        Fields fields = parse(line, offset, length);
        String type = fields.text("type");
        return switch (type) {
            case "move" -> new Message.Move(fields.whole("id"), fields.text("move"), info(fields));
            case "hello" -> hello(fields);
            case "seek" -> seek(fields);
            case "resign" -> new Message.Resign(fields.whole("id"));
            case "ping" -> new Message.Ping();
            case "pong" -> new Message.Pong();
            case "welcome" -> welcome(fields);
            case "start" -> start(fields);
            case "turn" -> turn(fields);
            case "end" -> end(fields);
            case "error" -> problem(fields);
            default -> throw new BadMessage("there is no message of type " + BadInput.quote(type));
        };
    }

    private static Fields parse(byte[] line, int offset, int length) throws BadMessage {
        // Most bad lines are a program's debugging prints, which need not cost the parser's exception.
        if (length == 0 || (line[offset] > ' ' && line[offset] != '{')) {
            throw new BadMessage(NOT_AN_OBJECT);
        }
        try (JsonParser json = JSON.createParser(line, offset, length)) {
            if (json.nextToken() != JsonToken.START_OBJECT) {
                throw new BadMessage(NOT_AN_OBJECT);
            }
            Fields fields = Fields.read(json);
            if (json.nextToken() != null) {
                throw new BadMessage(NOT_AN_OBJECT + ": end each message with a newline");
            }
            return fields;
        } catch (StreamConstraintsException extreme) {
            throw new BadMessage(
                    "the line is nested deeper than " + DEEPEST_NESTING + ", or has a name or number that is too long");
        } catch (IOException malformed) {
            throw new BadMessage("the line is not valid JSON in UTF-8: check its quotes and its numbers");
        }
    }

    private static Message hello(Fields fields) throws BadMessage {
        return new Message.Hello(
                fields.has("protocol") ? fields.atLeast(0, "protocol") : 0,
                fields.textOrNull("name"),
                fields.textOrNull("token"),
                fields.has("parallel") ? fields.atLeast(1, "parallel") : 1);
    }

    private static Message seek(Fields fields) throws BadMessage {
        Integer matches = fields.has("matches") ? fields.atLeast(1, "matches") : null;
        return new Message.Seek(fields.text("game"), fields.textOrNull("opponent"), matches);
    }

    private static Info info(Fields move) {
        if (!(move.values().get("info") instanceof Fields info)) {
            return Info.NONE;
        }
        int depth = (int) info.numberOrNaN("depth");
        long nodes = (long) info.numberOrNaN("nodes");
        String text = info.values().get("text") instanceof String given ? given : "";
        String kept = text.substring(0, Math.min(text.length(), Info.LONGEST_TEXT));
        return new Info(Math.max(0, depth), info.numberOrNaN("value"), Math.max(0, nodes), kept);
    }

    private static Message welcome(Fields fields) throws BadMessage {
        return new Message.Welcome(
                fields.atLeast(0, "protocol"), fields.text("name"), fields.list("opponents", String.class));
    }

    private static Message start(Fields fields) throws BadMessage {
        return new Message.Start(
                fields.whole("match"),
                fields.text("game"),
                fields.atLeast(0, "seat"),
                fields.list("players", String.class),
                fields.textOrNull("position"),
                fields.list("moves", String.class),
                fields.has("seed") ? fields.whole("seed") : 0);
    }

    private static Message turn(Fields fields) throws BadMessage {
        return new Message.Turn(
                fields.whole("id"),
                fields.whole("match"),
                fields.text("game"),
                fields.atLeast(0, "seat"),
                fields.object("state").plain(),
                fields.list("legal", String.class),
                fields.list("last", String.class),
                fields.whole("timeMs"),
                fields.wholeOrNull("incrementMs"),
                faults(fields));
    }

    private static Message end(Fields fields) throws BadMessage {
        return new Message.End(
                fields.whole("match"),
                fields.atLeast(0, "seat"),
                fields.list("scores", Number.class).stream()
                        .map(Number::doubleValue)
                        .toList(),
                fields.text("reason"),
                fields.list("last", String.class),
                faults(fields));
    }

    private static Message problem(Fields fields) throws BadMessage {
        return new Message.Problem(
                fields.text("code"), fields.text("message"), fields.wholeOrNull("id"), fields.wholeOrNull("match"));
    }

    private static List<Forfeit> faults(Fields fields) throws BadMessage {
        List<Forfeit> faults = new ArrayList<>();
        for (Fields fault : fields.list("faults", Fields.class)) {
            faults.add(new Forfeit(
                    fault.atLeast(0, "seat"), fault.text("reason"), fault.atLeast(0, "ply"), fault.text("detail")));
        }
        return faults;
    }
}
