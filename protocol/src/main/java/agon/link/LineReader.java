package agon.link;

import static java.nio.charset.StandardCharsets.UTF_8;

import agon.codec.BadMessage;
import agon.codec.Decoder;
import agon.message.Message;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;

/** Splits a stream into lines, in bounded memory whatever it holds. */
public final class LineReader {
    private final InputStream in;
    private final int longest;
    private byte[] line = new byte[256];
    private int length;

    /** The stream should be buffered. Reading a process's in bulk is slower, since it then asks the system for more. */
    public LineReader(InputStream in, int longest) {
        this.in = in;
        this.longest = longest;
    }

    /** Reads up to the next line ending, or until the line is too long. False at the end of the stream. */
    public boolean next() throws IOException {
        length = 0;
        int next = in.read();
        for (; next != '\n' && next != -1; next = in.read()) {
            if (length == line.length) {
                line = Arrays.copyOf(line, 2 * length);
            }
            line[length++] = (byte) next;
            if (length > longest + 1) {
                return true;
            }
        }
        if (length > 0 && line[length - 1] == '\r') {
            length--;
        }
        return next != -1 || length > 0;
    }

    public boolean isTooLong() {
        return length > longest;
    }

    /** The line's length in bytes. */
    public int length() {
        return length;
    }

    public Message message() throws BadMessage {
        return Decoder.read(line, 0, length);
    }

    /** The start of the line as text, from at most this many bytes. */
    public String text(int most) {
        return new String(line, 0, Math.min(length, most), UTF_8);
    }
}
