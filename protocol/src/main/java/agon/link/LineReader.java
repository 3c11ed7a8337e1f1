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
    private byte[] buffer = new byte[256];

    // The present line lies at start, and the bytes from unread up to filled come after it.
    private int start;
    private int length;
    private int unread;
    private int filled;

    public LineReader(InputStream in, int longest) {
        this.in = in;
        this.longest = longest;
    }

    /** Reads up to the next line ending, or until the line is too long. False at the end of the stream. */
    public boolean next() throws IOException {
        int lastSize = unread - start;
        start = unread;
        for (length = 0; length <= longest + 1; length++) {
            if (start + length == filled && !fill(lastSize)) {
                unread = filled;
                return dropReturn() > 0;
            } else if (buffer[start + length] == '\n') {
                unread = start + length + 1;
                dropReturn();
                return true;
            }
        }
        unread = start + length;
        return true;
    }

    public boolean isTooLong() {
        return length > longest;
    }

    /** The line's length in bytes. */
    public int length() {
        return length;
    }

    public Message message() throws BadMessage {
        return Decoder.read(buffer, start, length);
    }

    /** The start of the line as text, from at most this many bytes. */
    public String text(int most) {
        return new String(buffer, start, Math.min(length, most), UTF_8);
    }

    /**
     * Reads more of the present line. A process's stream spends two system calls on looking for more whenever it is asked
     * for more than it has, so the first request is for as much as the last line had.
     */
    private boolean fill(int lastSize) throws IOException {
        if (length == buffer.length) {
            buffer = Arrays.copyOf(buffer, 2 * length);
        } else if (start > 0) {
            System.arraycopy(buffer, start, buffer, 0, length);
            start = 0;
        }
        int count = in.read(buffer, length, length == 0 && lastSize > 0 ? lastSize : buffer.length - length);
        filled = length + Math.max(0, count);
        return count > 0;
    }

    private int dropReturn() {
        length -= length > 0 && buffer[start + length - 1] == '\r' ? 1 : 0;
        return length;
    }
}
