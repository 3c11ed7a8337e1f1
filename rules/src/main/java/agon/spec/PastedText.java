package agon.spec;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.UncheckedIOException;

/**
 * Undoes what copying from a web page and joining files do to text in which {@code #} begins a comment. A Markdown fence
 * becomes a comment, a no-break space becomes a space, and byte-order marks are dropped. Each line keeps its number.
 */
public final class PastedText extends Reader {
    private final Reader text;
    private char previous = '\n';

    public PastedText(Reader text) {
        this.text = text;
    }

    public static String tidy(String text) {
        StringWriter tidy = new StringWriter(text.length());
        try (Reader pasted = new PastedText(new StringReader(text))) {
            pasted.transferTo(tidy);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return tidy.toString();
    }

    /** Reads and tidies a whole file. It is in UTF-8, or in the UTF-16 that PowerShell's {@code >} writes. */
    public static String read(InputStream in, int mostKilobytes) throws IOException {
        byte[] bytes = in.readNBytes(mostKilobytes << 10);
        if (in.read() >= 0) {
            throw new BadInput("is larger than the limit of " + mostKilobytes + " KB");
        }
        // UTF-16's byte-order mark begins with 0xFE or 0xFF, which UTF-8 never uses.
        return tidy(new String(bytes, bytes.length > 0 && (bytes[0] & 0xFE) == 0xFE ? UTF_16 : UTF_8));
    }

    /** Whether a line holds more than spaces or a comment. */
    public static boolean isData(String line) {
        return !line.isBlank() && !line.stripLeading().startsWith("#");
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
        int end = offset;
        // A reader may not return 0, even if it has just dropped all that it read.
        while (end == offset && length > 0) {
            int count = text.read(buffer, offset, length);
            if (count < 0) {
                return count;
            }
            for (int i = offset; i < offset + count; i++) {
                if (buffer[i] != '\uFEFF') {
                    boolean isFence = buffer[i] == '`' && (previous == '\n' || previous == '\r');
                    previous = buffer[i];
                    buffer[end++] = isFence ? '#' : previous == '\u00A0' ? ' ' : previous;
                }
            }
        }
        return end - offset;
    }

    @Override
    public void close() throws IOException {
        text.close();
    }
}
