package agon.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import agon.spec.BadInput;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.StringWriter;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.CharsetDecoder;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.Charsets;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.CloseShieldInputStream;

/** Reads the text files that users bring: UTF-8, or whatever a byte-order mark names. */
public final class TextFiles {
    /** What is done with an open file. */
    @FunctionalInterface
    public interface Reading<T> {
        T from(BufferedReader reader) throws IOException;
    }

    private TextFiles() {}

    /** Any failure, and any {@link BadInput} from {@code reading}, becomes a message that names the file. */
    public static <T> T read(Path file, Reading<T> reading) {
        return read(file.toString(), () -> Files.newInputStream(file), reading);
    }

    /** The same, where the file {@code -} is stdin. */
    public static <T> T readFileOrStdin(Path file, Reading<T> reading) {
        return file.toString().equals("-")
                ? read("stdin", () -> CloseShieldInputStream.wrap(System.in), reading)
                : read(file, reading);
    }

    private static <T> T read(String name, IOSupplier<InputStream> source, Reading<T> reading) {
        return BadInput.at(name, () -> {
            try (BOMInputStream bytes = BOMInputStream.builder()
                    .setInputStream(source.get())
                    .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                    .get()) {
                // A decoder of its own refuses bad bytes, where the default would merge names that differ in them.
                CharsetDecoder decoder =
                        Charsets.toCharset(bytes.getBOMCharsetName(), UTF_8).newDecoder();
                return reading.from(new BufferedReader(new InputStreamReader(bytes, decoder)));
            } catch (CharacterCodingException otherEncoding) {
                throw new BadInput(
                        "is not UTF-8 text. Save it with that encoding, and a spreadsheet as 'CSV UTF-8'",
                        otherEncoding);
            } catch (NoSuchFileException missing) {
                throw new BadInput("no such file", missing);
            } catch (IOException unreadable) {
                throw new BadInput("can't be read: " + unreadable.getMessage(), unreadable);
            }
        });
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
