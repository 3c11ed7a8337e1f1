package agon.definition;

import agon.definition.Draft.Entry;
import agon.definition.Draft.Value;
import agon.spec.BadInput;
import agon.spec.Origin;
import agon.spec.PastedText;
import agon.text.TextFiles;
import agon.text.TypedJson;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import com.fasterxml.jackson.dataformat.yaml.YAMLParser;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.yaml.snakeyaml.error.MarkedYAMLException;

/**
 * Reads a tournament from YAML or JSON. It takes each value's text as written, because YAML's own typing would turn an
 * agent called {@code No} into false and {@code 007} into 7.
 */
public final class TournamentFile {
    public static final int MAX_LENGTH = 2_000_000;

    private final JsonParser parser;
    private final String source;
    private final Origin origin;
    private final Draft draft = new Draft();
    private final Set<Key> lists = EnumSet.noneOf(Key.class);

    private TournamentFile(JsonParser parser, String source, Origin origin) {
        this.parser = parser;
        this.source = source;
        this.origin = origin;
    }

    public static Draft read(Path file) {
        Origin folder = new Origin(file.toAbsolutePath().normalize().getParent());
        return parse(TextFiles.readAll(file, MAX_LENGTH), file.toString(), folder);
    }

    /** Reads JSON if the {@code source}, which messages name, ends in {@code .json}, and otherwise YAML. */
    public static Draft parse(String text, String source, Origin origin) {
        JsonFactory syntax = source.toLowerCase(Locale.ROOT).endsWith(".json") ? TypedJson.syntax() : new YAMLFactory();
        try (JsonParser parser = syntax.createParser(PastedText.tidy(text))) {
            return new TournamentFile(parser, source, origin).document();
        } catch (JsonProcessingException broken) {
            throw new BadInput(source + explain(broken), broken);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    private static String explain(JsonProcessingException broken) {
        if (broken.getCause() instanceof MarkedYAMLException yaml) {
            String hint = yaml.getProblem().startsWith("mapping values")
                    ? ". Each line should be key: value, with quotes round a value that has ': ' in it"
                    : "";
            return ", line " + (yaml.getProblemMark().getLine() + 1) + ": " + yaml.getProblem() + hint;
        }
        String line = broken.getLocation() == null
                ? ""
                : ", line " + broken.getLocation().getLineNr();
        return line + ": " + broken.getOriginalMessage().lines().findFirst().orElse("");
    }

    private Draft document() throws IOException {
        if (parser.nextToken() != JsonToken.START_OBJECT) {
            throw here("").mistake("expected a key and its value, such as rounds: 20. A title needs # before it");
        }
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            Value word = here(parser.getText());
            Key key = word.read(Key::parse);
            parser.nextToken();
            if (!key.listsAgents()) {
                draft.set(
                        key,
                        word.with(
                                key == Key.SPRT
                                        ? bounds()
                                        : scalar(key.toString()).text()));
            } else if (lists.add(key)) {
                agents(key);
            } else {
                throw word.mistake(key + " is given twice");
            }
        }
        if (parser.nextToken() != null) {
            throw here("").mistake("a file holds one tournament, but more follows here");
        }
        return draft;
    }

    /** Takes {@code 0,10} and {@code [0, 10]} alike. */
    private String bounds() throws IOException {
        if (!parser.isExpectedStartArrayToken()) {
            return scalar("sprt").text();
        }
        List<String> bounds = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            bounds.add(scalar("sprt").text());
        }
        return String.join(",", bounds);
    }

    /** Takes {@code NAME: SPEC} lines, or a list of those or of {@code [NAME=]SPEC}. */
    private void agents(Key list) throws IOException {
        if (!parser.isExpectedStartArrayToken()) {
            agentItem(list);
            return;
        }
        long afterComma = -1;
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            String text = parser.getText();
            long start = parser.currentTokenLocation().getCharOffset();
            if (start == afterComma && text.contains("=")) {
                throw here("").mistake(
                                "within [ ], put quotes round a spec that has a comma, and a space between agents");
            }
            afterComma = text.contains(":") ? start + text.length() + 1 : -1;
            agentItem(list);
        }
    }

    private void agentItem(Key list) throws IOException {
        if (!parser.isExpectedStartObjectToken()) {
            draft.add(list, Entry.parse(scalar(list.toString())));
            return;
        }
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            String name = parser.getText();
            parser.nextToken();
            draft.add(list, new Entry(name, scalar(BadInput.quote(name))));
        }
    }

    private Value scalar(String owner) throws IOException {
        Value value = here(parser.getText().strip());
        if (parser instanceof YAMLParser yaml && yaml.isCurrentAlias()) {
            throw value.mistake(owner + " takes one plain value, not an alias: write it out");
        }
        if (!parser.currentToken().isScalarValue()) {
            throw value.mistake(owner + " takes one plain value, on the same line");
        }
        if (parser.hasToken(JsonToken.VALUE_NULL) || value.text().isEmpty()) {
            throw value.mistake(owner + " has no value");
        }
        return value;
    }

    private Value here(String text) {
        return new Value(
                text, source + ", line " + parser.currentTokenLocation().getLineNr(), origin);
    }
}
