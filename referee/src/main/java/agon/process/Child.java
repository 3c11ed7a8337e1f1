package agon.process;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import agon.thread.Daemons;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.List;
import java.util.OptionalInt;

/** A running command with everything that it starts. It knows nothing of the protocol. */
public final class Child {
    /** Long enough for a container's client to pass the signal on. */
    private static final long MILLIS_TO_OBEY = 200;

    /** Only a process that has left the group can hold a pipe open for longer. */
    private static final long MILLIS_TO_DRAIN = 1000;

    private final ProcessGroups groups;
    private final Process process;
    private final Tail stderr = new Tail();
    private final Thread drainer;

    Child(Command command, ProcessGroups groups) throws IOException {
        this.groups = groups;
        process = groups.start(command);
        drainer = Daemons.start("program-stderr", () -> stderr.drain(process.getErrorStream()));
    }

    public OutputStream stdin() {
        return process.getOutputStream();
    }

    public InputStream stdout() {
        return process.getInputStream();
    }

    /** The last few kilobytes. */
    public String stderr() {
        return stderr.text();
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
            // Unlike the process, its handle leaves the streams open for last words.
            process.toHandle().destroy();
            process.waitFor(MILLIS_TO_OBEY, MILLISECONDS);
            return OptionalInt.empty();
        } finally {
            process.toHandle().destroyForcibly();
            descendants.forEach(ProcessHandle::destroyForcibly);
            groups.end(process);
            process.waitFor(MILLIS_TO_DRAIN, MILLISECONDS);
            drainer.join(MILLIS_TO_DRAIN);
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
}
