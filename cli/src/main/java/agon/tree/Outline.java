package agon.tree;

import agon.spec.BadInput;
import agon.spec.PastedText;
import agon.text.TypedJson;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A value in a JSON or YAML file, as it was typed and with its line, both of which Jackson's own tree would lose.
 *
 * @param key under which it stands in a map
 * @param text of a scalar, or null for a list or a map, which have {@code parts}
 */
record Outline(int line, @Nullable String key, @Nullable String text, boolean isMap, List<Outline> parts) {
    private static final int MAX_NESTING = 250;

    static Outline parse(String document, boolean json) {
        try (JsonParser parser =
                (json ? TypedJson.syntax() : new YAMLFactory()).createParser(PastedText.tidy(document))) {
            if (parser.nextToken() == null) {
                throw new BadInput("is empty");
            }
            Outline whole = read(parser, null, 0);
            if (parser.nextToken() != null) {
                throw read(parser, null, 0).mistake("there is more after the end of the tree");
            }
            return whole;
        } catch (JsonProcessingException malformed) {
            JsonLocation place = malformed.getLocation();
            String cause = malformed
                    .getOriginalMessage()
                    .replaceAll("\\(start marker.*|(?m)^\\s.*$", "")
                    .replaceAll("\\s+", " ");
            throw new BadInput((place == null ? "" : "line " + place.getLineNr() + ": ") + cause.strip(), malformed);
        } catch (IOException impossibleForAString) {
            throw new UncheckedIOException(impossibleForAString);
        }
    }

    BadInput mistake(String message) {
        return new BadInput("line " + line + ": " + message);
    }

    private static Outline read(JsonParser parser, @Nullable String key, int nesting) throws IOException {
        int line = parser.currentTokenLocation().getLineNr();
        JsonToken first = parser.currentToken();
        if (!first.isStructStart()) {
            return new Outline(line, key, parser.getText().strip(), false, List.of());
        }
        Outline whole = new Outline(line, key, null, first == JsonToken.START_OBJECT, new ArrayList<>());
        if (nesting == MAX_NESTING) {
            throw whole.mistake("the file passes the limit of " + MAX_NESTING + " levels of nesting");
        }
        while (!parser.nextValue().isStructEnd()) {
            whole.parts.add(read(parser, whole.isMap ? parser.currentName().strip() : null, nesting + 1));
        }
        return whole;
    }
}
