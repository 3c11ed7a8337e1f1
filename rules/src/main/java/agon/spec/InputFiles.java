package agon.spec;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;

/** Opens a file that a user named, or one that comes with a class. */
public final class InputFiles {
    /** What is done with the open file. */
    @FunctionalInterface
    public interface Reading<T> {
        T from(InputStream in) throws IOException;
    }

    private InputFiles() {}

    /** Any failure, and any {@link BadInput} from {@code reading}, becomes a message that names the file. */
    public static <T> T read(Path file, Reading<T> reading) {
        return BadInput.at(file.toString(), () -> {
            try (InputStream in = Files.newInputStream(file)) {
                return reading.from(in);
            } catch (NoSuchFileException missing) {
                throw new BadInput("no such file", missing);
            } catch (IOException unreadable) {
                throw new BadInput("can't be read: " + unreadable.getMessage(), unreadable);
            }
        });
    }

    /** Reads a file that lies beside a class in its jar. It is empty if there is no such file. */
    public static <T> Optional<T> bundled(Class<?> owner, String name, Reading<T> reading) {
        try (InputStream in = owner.getResourceAsStream(name)) {
            return in == null ? Optional.empty() : Optional.of(reading.from(in));
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }
}
