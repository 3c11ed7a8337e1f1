package agon.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import agon.spec.BadInput;
import agon.spec.InputFiles;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.file.Path;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.Charsets;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.CloseShieldInputStream;

/** Reads the text files that users bring: UTF-8, whatever a byte-order mark names, or PGN in Latin-1. */
public final class TextFiles {
    /** Enough for a file's titles and its header, however many columns that has. */
    static final int HEAD_LENGTH = 1 << 18;

    private TextFiles() {}

    /** Any failure, and any {@link BadInput} from {@code reading}, becomes a message that names the file. */
    public static <T> T read(Path file, IOFunction<BufferedReader, T> reading) {
        return InputFiles.read(file, bytes -> decode(bytes, reading));
    }

    /** The same, where the file {@code -} is stdin. */
    public static <T> T readFileOrStdin(Path file, IOFunction<BufferedReader, T> reading) {
        return file.toString().equals("-")
                ? InputFiles.read(
                        "stdin", () -> CloseShieldInputStream.wrap(System.in), bytes -> decode(bytes, reading))
                : read(file, reading);
    }

    /** Reads lines from a source that the caller has decoded, and refuses one that is too long. */
    public static BufferedReader lines(Reader text) {
        return new BufferedReader(new LineLimit(text));
    }

    /** The beginning of a text, which the reader will then give again. */
    public static String peek(BufferedReader text) throws IOException {
        char[] head = new char[HEAD_LENGTH];
        text.mark(HEAD_LENGTH + 1);
        int length = IOUtils.read(text, head);
        text.reset();
        return new String(head, 0, length);
    }

    private static <T> T decode(InputStream source, IOFunction<BufferedReader, T> reading) throws IOException {
        try (BOMInputStream bytes = BOMInputStream.builder()
                .setInputStream(source)
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get()) {
            Charset charset = Charsets.toCharset(bytes.getBOMCharsetName(), UTF_8);
            // A decoder of its own refuses bad bytes, where the default would merge names that differ in them.
            CharsetDecoder decoder = charset.equals(UTF_8) ? new TextDecoder() : charset.newDecoder();
            return reading.apply(lines(new InputStreamReader(bytes, decoder)));
        } catch (CharacterCodingException otherEncoding) {
            throw new BadInput(
                    "is not UTF-8 text. Save it with that encoding, and a spreadsheet as 'CSV UTF-8'", otherEncoding);
        }
    }

    /** The whole of a file that may have at most {@code limit} characters. */
    public static String readAll(Path file, int limit) {
        return read(file, reader -> {
            StringWriter text = new StringWriter();
            if (IOUtils.copyLarge(reader, text, 0, limit + 1L) > limit) {
                throw new BadInput("is longer than the limit of " + limit + " characters");
            }
            return text.toString();
        });
    }
}
