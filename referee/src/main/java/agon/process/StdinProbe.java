package agon.process;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** A second reading end of a program's stdin, which shows whether the program has read all that it was sent. */
record StdinProbe(FileInputStream pipe) implements AutoCloseable {
    /** It is empty where the system has no {@code /proc}, or the program is gone. */
    static Optional<StdinProbe> open(long pid) {
        Path stdin = Path.of("/proc/" + pid + "/fd/0");
        try {
            // Opening anything but the pipe that Agon made could block.
            boolean isPipe = Files.readSymbolicLink(stdin).toString().startsWith("pipe:");
            return isPipe ? Optional.of(new StdinProbe(new FileInputStream(stdin.toFile()))) : Optional.empty();
        } catch (IOException unavailable) {
            return Optional.empty();
        }
    }

    boolean isDrained() {
        try {
            return pipe.available() == 0;
        } catch (IOException closed) {
            return false;
        }
    }

    @Override
    public void close() {
        try {
            pipe.close();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
