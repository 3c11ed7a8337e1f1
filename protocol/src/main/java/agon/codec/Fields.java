package agon.codec;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A JSON object, read by name and type. A field that is null counts as missing. */
record Fields(Map<String, Object> values) {

    /** Reads the object at whose opening brace the parser stands. */
    static Fields read(JsonParser json) throws IOException, BadMessage {
        Map<String, Object> values = new LinkedHashMap<>(8);
        for (String key = json.nextFieldName(); key != null; key = json.nextFieldName()) {
            int before = values.size();
            values.put(key, value(json, json.nextToken()));
            if (values.size() == before) {
                throw new BadMessage("a field is given twice");
            }
        }
        return new Fields(values);
    }

    boolean has(String key) {
        return values.get(key) != null;
    }

    String text(String key) throws BadMessage {
        return typed(key, values.get(key), String.class, "a string");
    }

    @Nullable
    String textOrNull(String key) throws BadMessage {
        return has(key) ? text(key) : null;
    }

    /** Accepts {@code 3.0}, which is all that some languages can write. */
    long whole(String key) throws BadMessage {
        Number number = typed(key, values.get(key), Number.class, "a whole number");
        if (number.doubleValue() != (double) number.longValue()) {
            throw new BadMessage("\"" + key + "\" should be a whole number");
        }
        return number.longValue();
    }

    @Nullable
    Long wholeOrNull(String key) throws BadMessage {
        return has(key) ? whole(key) : null;
    }

    int atLeast(int least, String key) throws BadMessage {
        long number = whole(key);
        if (number < least || number > Integer.MAX_VALUE) {
            throw new BadMessage("\"" + key + (number < least ? "\" should be at least " + least : "\" is too large"));
        }
        return (int) number;
    }

    /** NaN for anything but a finite number, since a bad {@code info} field should not cost a bot its move. */
    double numberOrNaN(String key) {
        return values.get(key) instanceof Number number && Double.isFinite(number.doubleValue())
                ? number.doubleValue()
                : Double.NaN;
    }

    Fields object(String key) throws BadMessage {
        return typed(key, values.get(key), Fields.class, "an object");
    }

    /** Empty if the field is missing. */
    <T> List<T> list(String key, Class<T> type) throws BadMessage {
        List<T> items = new ArrayList<>();
        if (has(key)) {
            for (Object item : typed(key, values.get(key), List.class, "a list")) {
                items.add(typed(key, item, type, "a list of other items"));
            }
        }
        return items;
    }

    /** This object as plain maps, lists, strings, numbers and nulls, at every depth. */
    Map<String, Object> plain() {
        values.replaceAll((key, value) -> plain(value));
        return values;
    }

    private static @Nullable Object plain(@Nullable Object value) {
        if (value instanceof List<?> items) {
            return items.stream().map(Fields::plain).toList();
        }
        return value instanceof Fields object ? object.plain() : value;
    }

    private static <T> T typed(String key, @Nullable Object value, Class<T> type, String kind) throws BadMessage {
        if (value == null || !type.isInstance(value)) {
            throw new BadMessage(
                    "\"" + key + (value == null ? "\" is missing: it should be " : "\" should be ") + kind);
        }
        return type.cast(value);
    }

    private static @Nullable Object value(JsonParser json, JsonToken token) throws IOException, BadMessage {
        return switch (token) {
            case START_OBJECT -> read(json);
            case START_ARRAY -> {
                List<@Nullable Object> items = new ArrayList<>();
                for (JsonToken next = json.nextToken(); next != JsonToken.END_ARRAY; next = json.nextToken()) {
                    items.add(value(json, next));
                }
                yield items;
            }
            case VALUE_STRING -> json.getText();
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> json.getNumberValue();
            case VALUE_TRUE, VALUE_FALSE -> json.getBooleanValue();
            default -> null;
        };
    }
}
