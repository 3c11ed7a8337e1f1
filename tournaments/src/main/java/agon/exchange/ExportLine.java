package agon.exchange;

import agon.match.Fault;
import agon.match.Ply;
import agon.report.Audience;
import agon.spec.RulesCommand;
import agon.spec.Spec;
import agon.store.StoredMatch;
import agon.store.StoredPly;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;

/**
 * Writes a match as one line of JSON.
 *
 * @param withDetails whether to add each move's seat, time and search, which differ from run to run
 */
public record ExportLine(Audience audience, boolean withDetails) {
    private static final JsonFactory JSON = new JsonFactory();

    public String of(StoredMatch match) {
        return of(match, false);
    }

    /** Leaves out the position and the moves if they are withheld. */
    public String of(StoredMatch match, boolean isWithheld) {
        StringWriter line = new StringWriter();
        try (JsonGenerator json = JSON.createGenerator(line)) {
            write(match, isWithheld, json);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return line.toString();
    }

    private void write(StoredMatch match, boolean isWithheld, JsonGenerator json) throws IOException {
        List<StoredPly> plies = isWithheld ? List.of() : match.plies();
        json.writeStartObject();
        json.writeNumberField("match", match.id());
        json.writeNumberField("round", match.round());
        json.writeNumberField("opening", match.opening());
        json.writeStringField("game", audience.spec(match.game()));
        Optional<RulesCommand> rules = RulesCommand.of(Spec.parse(match.game()));
        if (rules.isPresent()) {
            json.writeStringField("scoring", rules.get().scoring());
        }
        if (isWithheld) {
            json.writeBooleanField("withheld", true);
        } else if (match.position() != null) {
            json.writeStringField("position", match.position());
        }
        array(json, "players", match.players(), json::writeString);
        if (!match.versions().isEmpty()) {
            array(json, "versions", match.versions(), version -> json.writeObject(version == 0 ? null : version));
        }
        array(json, "moves", plies, ply -> json.writeString(ply.move()));
        array(json, "scores", match.scores(), score -> number(json, score));
        if (match.cost() != null && !isWithheld) {
            json.writeFieldName("cost");
            number(json, match.cost());
        }
        json.writeStringField("reason", match.reason().toString());
        array(json, "faults", match.faults(), fault -> fault(json, audience.fault(fault)));
        if (withDetails) {
            array(json, "details", plies, ply -> details(json, ply));
        }
        json.writeEndObject();
    }

    private static void fault(JsonGenerator json, Fault fault) throws IOException {
        json.writeStartObject();
        json.writeNumberField("seat", fault.seat());
        json.writeStringField("reason", fault.reason().toString());
        json.writeStringField("detail", fault.detail());
        json.writeNumberField("ply", fault.ply());
        if (!fault.stderr().isEmpty()) {
            json.writeStringField("stderr", fault.stderr());
        }
        json.writeEndObject();
    }

    private static void details(JsonGenerator json, StoredPly ply) throws IOException {
        if (ply.seat() == Ply.NOBODY) {
            json.writeNull();
            return;
        }
        json.writeStartObject();
        json.writeNumberField("seat", ply.seat());
        json.writeNumberField("ms", ply.micros() / 1000.0);
        json.writeNumberField("depth", ply.depth());
        json.writeNumberField("nodes", ply.nodes());
        if (Double.isFinite(ply.value())) {
            json.writeFieldName("value");
            number(json, ply.value());
        }
        json.writeEndObject();
    }

    /** Writes 1 and not 1.0, for readers that take the two for different things. */
    private static void number(JsonGenerator json, double value) throws IOException {
        if (value == (long) value) {
            json.writeNumber((long) value);
        } else {
            json.writeNumber(value);
        }
    }

    private interface Item<T> {
        void write(T item) throws IOException;
    }

    private static <T> void array(JsonGenerator json, String name, Iterable<T> items, Item<T> writer)
            throws IOException {
        json.writeArrayFieldStart(name);
        for (T item : items) {
            writer.write(item);
        }
        json.writeEndArray();
    }
}
