package agon.command;

import agon.agent.Limits;
import agon.game.Game;
import agon.spec.BadInput;
import agon.spec.Numbers;
import agon.text.TypedJson;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads one line of {@code --batch}. */
final class BatchLine {
    private static final ObjectMapper MAPPER =
            new ObjectMapper(TypedJson.syntax()).enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    private BatchLine() {}

    /** @param stored the position of {@code --match}, for the lines that name no game or position of their own */
    static Query read(String text, PositionOptions defaults, @Nullable History stored, Function<String, Game> games) {
        JsonNode line = parse(text);
        Optional<String> game = text(line, "game");
        Optional<String> position = text(line, "position");
        History base = stored != null && game.isEmpty() && position.isEmpty()
                ? stored
                : History.start(
                        stored != null && game.isEmpty() ? stored.game() : games.apply(game.orElse(defaults.game)),
                        position.orElse(defaults.position));
        List<String> moves = field(line, "moves").map(BatchLine::moves).orElseGet(defaults::moves);
        Integer depth = text(line, "depth")
                .map(digits -> Numbers.integer("depth", digits, 0, Limits.MAX_DEPTH))
                .orElse(null);
        Long seed = text(line, "seed")
                .map(digits -> Numbers.whole("seed", digits, Long.MIN_VALUE, Long.MAX_VALUE))
                .orElse(null);
        return new Query(base.then(moves), depth, seed);
    }

    private static JsonNode parse(String text) {
        String wanted = "should be one JSON object, such as {\"moves\": [\"a1\"]}";
        try {
            JsonNode line = MAPPER.readTree(text);
            if (!line.isObject()) {
                throw new BadInput(wanted);
            }
            return line;
        } catch (JsonProcessingException notJson) {
            throw new BadInput(wanted + ", but is " + BadInput.quote(text), notJson);
        }
    }

    private static Optional<JsonNode> field(JsonNode line, String key) {
        return line.properties().stream()
                .filter(field -> field.getKey().strip().equalsIgnoreCase(key))
                .map(Map.Entry::getValue)
                .filter(value -> !value.isNull())
                .findFirst();
    }

    private static Optional<String> text(JsonNode line, String key) {
        return field(line, key).map(value -> scalar(value, key));
    }

    private static List<String> moves(JsonNode moves) {
        return moves.isArray()
                ? moves.valueStream().map(move -> scalar(move, "a move")).toList()
                : PositionOptions.split(scalar(moves, "moves"));
    }

    private static String scalar(JsonNode value, String what) {
        if (value.isContainerNode()) {
            throw new BadInput(what + " should be a string or a number, not " + BadInput.quote(value.toString()));
        }
        return value.asText();
    }
}
