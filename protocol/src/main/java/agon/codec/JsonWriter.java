package agon.codec;

import static java.nio.charset.StandardCharsets.US_ASCII;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.io.NumberOutput;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Writes JSON into memory. A message is nearly all short ASCII strings and whole numbers, and copying those takes a third of
 * the time that Jackson's generator does. Every other value is left to Jackson.
 *
 * <p>Each value is followed by a comma, and the bracket that closes a list or object takes the place of the last comma.
 */
final class JsonWriter {
    private static final JsonFactory JSON = new JsonFactory();

    /** With its sign and its comma. */
    private static final int LONGEST_NUMBER = 21;

    private byte[] bytes = new byte[512];
    private int size;

    void open(char bracket) {
        makeRoom(1);
        bytes[size++] = (byte) bracket;
    }

    void close(char bracket) {
        makeRoom(2);
        size -= bytes[size - 1] == ',' ? 1 : 0;
        bytes[size++] = (byte) bracket;
        bytes[size++] = ',';
    }

    void key(String name) {
        text(name);
        bytes[size - 1] = ':';
    }

    private void text(String text) {
        int length = text.length();
        makeRoom(length + 3);
        byte[] out = bytes;
        int start = size + 1;
        for (int i = 0; i < length; i++) {
            char next = text.charAt(i);
            if (next < ' ' || next > '~' || next == '"' || next == '\\') {
                other(text);
                return;
            }
            out[start + i] = (byte) next;
        }
        out[start - 1] = '"';
        out[start + length] = '"';
        out[start + length + 1] = ',';
        size = start + length + 2;
    }

    void number(long number) {
        makeRoom(LONGEST_NUMBER);
        size = NumberOutput.outputLong(number, bytes, size);
        bytes[size++] = ',';
    }

    /** A score of one is written {@code 1}, not {@code 1.0}. */
    void value(@Nullable Object value) {
        if (value instanceof String text) {
            text(text);
        } else if (value instanceof Number number && number.doubleValue() == (double) number.longValue()) {
            number(number.longValue());
        } else if (value instanceof List<?> items) {
            list(items);
        } else if (value instanceof Map<?, ?> fields) {
            open('{');
            for (Map.Entry<?, ?> field : fields.entrySet()) {
                key(field.getKey().toString());
                value(field.getValue());
            }
            close('}');
        } else if (value == null || value instanceof Boolean) {
            copy(String.valueOf(value).getBytes(US_ASCII));
        } else {
            other(value instanceof Number fraction ? fraction.doubleValue() : value);
        }
    }

    /** Puts a line ending after the last value. */
    void endLine() {
        bytes[size - 1] = '\n';
    }

    /** Writes all but the last {@code omitted} bytes in one call, and starts afresh even if that fails. */
    void drainTo(OutputStream out, int omitted) throws IOException {
        int length = size - omitted;
        size = 0;
        out.write(bytes, 0, length);
    }

    private void list(List<?> items) {
        open('[');
        for (int i = 0; i < items.size(); i++) {
            Object item = items.get(i);
            // Most items are strings, and a recursive call would not be inlined.
            if (item instanceof String text) {
                text(text);
            } else {
                value(item);
            }
        }
        close(']');
    }

    private void other(Object value) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (JsonGenerator json = JSON.createGenerator(out)) {
            json.writeObject(value);
        } catch (IOException unwritable) {
            throw new UncheckedIOException(unwritable);
        }
        copy(out.toByteArray());
    }

    private void copy(byte[] value) {
        makeRoom(value.length + 1);
        System.arraycopy(value, 0, bytes, size, value.length);
        size += value.length;
        bytes[size++] = ',';
    }

    private void makeRoom(int more) {
        if (size + more > bytes.length) {
            bytes = Arrays.copyOf(bytes, 2 * (size + more));
        }
    }
}
