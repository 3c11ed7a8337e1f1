package agon.definition;

import agon.spec.BadInput;
import agon.text.TypedJson;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Finds the starts in JSON, which may spread one over many lines or put many on one.
 *
 * @param isPuzzles whether {@code lines} can tell a board from a title, so that a board may be under any key
 * @param openings is given each object that has a {@code position} or {@code moves}, as a line of {@code --batch} has
 * @param lines is given the other values, as the lines that they would be in a text file
 */
record JsonStarts(boolean hasPositions, boolean isPuzzles, Consumer<Opening> openings, Consumer<String> lines) {
    private static final int MOST_LEVELS = 20;
    private static final ObjectMapper MAPPER = new ObjectMapper(TypedJson.syntax()
                    .setStreamReadConstraints(StreamReadConstraints.builder()
                            .maxNestingDepth(MOST_LEVELS)
                            .build()))
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);
    private static final String WANTED = "should be JSON with a list of \"moves\", a \"position\", or both";

    /** A list of the tiles that a solution moves can look like a board with a mistake. */
    private static final Pattern SOLUTION = Pattern.compile("(?i)solution|moves|path");

    /** The value, if the text is one object or list and nothing more. */
    static Optional<JsonNode> parse(String text) {
        try {
            return Optional.of(MAPPER.readTree(text)).filter(JsonNode::isContainerNode);
        } catch (JsonProcessingException notJson) {
            return Optional.empty();
        }
    }

    void readLine(String line) {
        read(parse(line).orElseThrow(() -> new BadInput(WANTED)));
    }

    void read(JsonNode value) {
        JsonNode position = value.path("position");
        JsonNode moves = value.path("moves");
        if (value.hasNonNull("position") || (moves.isArray() && (!isPuzzles || value.size() == 1))) {
            openings.accept(new Opening(value.hasNonNull("position") ? text(position) : null, moves(moves)));
        } else if (value.isObject() && isPuzzles) {
            value.forEachEntry((key, field) -> {
                lines.accept(key + " =");
                if (!SOLUTION.matcher(key).find()) {
                    read(field);
                }
            });
        } else if (value.isObject() && value.size() != 1) {
            throw new BadInput(BadInput.quote(value.toString()) + " " + WANTED);
        } else if (value.isObject() || value.valueStream().anyMatch(this::isLine)) {
            value.forEach(this::read);
        } else {
            lines.accept(text(value));
        }
    }

    /** A list's items are lines of their own, unless they are single moves or cells. */
    private boolean isLine(JsonNode item) {
        return item.isContainerNode()
                || (hasPositions ? item.asText().length() > 2 : item.asText().contains(" "));
    }

    /** A list is a row of cells, and a list of those is a board. */
    private String text(JsonNode value) {
        boolean hasRows = hasPositions && value.valueStream().anyMatch(row -> row.isArray() || isRow(row));
        return value.isArray()
                ? value.valueStream().map(this::text).collect(Collectors.joining(hasRows ? "/" : ","))
                : value.asText("");
    }

    private boolean isRow(JsonNode item) {
        return item.isTextual() && isLine(item);
    }

    /** In a collection of puzzles, a number of moves is the length of the solution. */
    private List<String> moves(JsonNode moves) {
        if (!moves.isArray() && !moves.isMissingNode() && !moves.isNull() && !(isPuzzles && moves.isNumber())) {
            throw new BadInput(WANTED);
        }
        return moves.valueStream().map(JsonNode::asText).toList();
    }
}
