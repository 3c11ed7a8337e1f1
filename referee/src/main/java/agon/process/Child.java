package agon.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import agon.spec.BadInput;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** A running command with everything that it starts. It knows nothing of the protocol. */
public final class Child {
    /** How long a command gets to obey SIGTERM. A container's client needs about this long to pass it on. */
    private static final long MILLIS_TO_OBEY = 200;

    /** A killed process can be held up in the kernel, and Agon must not wait with it. */
    private static final long MILLIS_TO_DIE = 1000;

    /** These are never closed, so their processes are killed only once Agon has exited. */
    private static final ProcessGroups UNTIL_EXIT = new ProcessGroups();

    private final ProcessGroups groups;
    private final Process process;
    private final Tail stderr;

    Child(Command command, ProcessGroups groups) throws IOException {
        this.groups = groups;
        process = groups.start(command);
        stderr = new Tail(process.getErrorStream());
        stderr.start();
    }

    /** Starts a command of the user's own that is no entrant, such as a game's rules. */
    public static Child startTrusted(Command command) {
        try {
            return new Child(command, UNTIL_EXIT);
        } catch (IOException failure) {
            throw new BadInput("can't start " + command + ": " + failure.getMessage(), failure);
        }
    }

    public OutputStream stdin() {
        return process.getOutputStream();
    }

    public InputStream stdout() {
        return process.getInputStream();
    }

    /** The last few kilobytes that it wrote to stderr. */
    public String stderr() {
        return stderr.text();
    }

    Tail tail() {
        return stderr;
    }

    /** Whether it or a descendant has a thread that is running or waiting for a core. Only Linux tells. */
    boolean isComputing() {
        return Stream.concat(Stream.of(process.toHandle()), process.descendants())
                .anyMatch(Child::isRunnable);
    }

    long pid() {
        return process.pid();
    }

    public boolean isAlive() {
        return process.isAlive();
    }

    /**
     * Waits for the command to exit, and then ends it and all of its descendants.
     *
     * @return its exit status, if it exited by itself
     */
    public OptionalInt end(Duration patience) throws InterruptedException {
        // Descendants in other groups can be found only through their parent, while it lives.
        List<ProcessHandle> descendants = descendants();
        try {
            if (process.waitFor(patience.toMillis(), MILLISECONDS)) {
                return OptionalInt.of(process.exitValue());
            }
            // Destroying the process itself would close its streams, and lose what it writes as it exits.
            process.toHandle().destroy();
            process.waitFor(MILLIS_TO_OBEY, MILLISECONDS);
            return OptionalInt.empty();
        } finally {
            process.toHandle().destroyForcibly();
            descendants.forEach(ProcessHandle::destroyForcibly);
            groups.end(process);
            process.waitFor(MILLIS_TO_DIE, MILLISECONDS);
            stderr.close();
        }
    }

    private List<ProcessHandle> descendants() {
        try {
            return isAlive() ? process.descendants().toList() : List.of();
        } catch (RuntimeException outOfDescriptors) {
            // Listing processes needs a file descriptor. Ending the command's group needs none, and must still happen.
            return List.of();
        }
    }

    private static boolean isRunnable(ProcessHandle process) {
        try (DirectoryStream<Path> threads = Files.newDirectoryStream(Path.of("/proc/" + process.pid() + "/task"))) {
            for (Path thread : threads) {
                if (Files.readString(thread.resolve("status"), ISO_8859_1).contains("\nState:\tR")) {
                    return true;
                }
            }
        } catch (IOException | DirectoryIteratorException gone) {
            // It has just ended, or this system doesn't say.
        }
        return false;
    }
}
