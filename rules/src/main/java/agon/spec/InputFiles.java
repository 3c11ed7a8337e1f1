package agon.spec;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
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

    /** Opens a file or a stream. */
    @FunctionalInterface
    public interface Source {
        InputStream open() throws IOException;
    }

    private InputFiles() {}

    /** Any failure, and any {@link BadInput} from {@code reading}, becomes a message that names the file. */
    public static <T> T read(Path file, Reading<T> reading) {
        return read(file.toString(), () -> Files.newInputStream(file), reading);
    }

    /** The same for any source, which messages call by this name. */
    public static <T> T read(String name, Source source, Reading<T> reading) {
        return BadInput.at(name, () -> {
            try (InputStream in = source.open()) {
                return reading.from(in);
            } catch (NoSuchFileException missing) {
                throw new BadInput("no such file", missing);
            } catch (AccessDeniedException denied) {
                throw new BadInput("can't be read: you have no permission to", denied);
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
