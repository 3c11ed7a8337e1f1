package agon.process;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import agon.spec.BadInput;
import agon.thread.Daemons;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** A running command with everything that it starts. It knows nothing of the protocol. */
public final class Child {
    /** While it is active. In this time, a program can fill some tens of megabytes. */
    static final long MILLIS_BETWEEN_LOOKS = 40;

    /** How long a command gets to obey SIGTERM. A container's client needs about this long to pass it on. */
    private static final long MILLIS_TO_OBEY = 200;

    /** A killed process can be held up in the kernel, and Agon must not wait with it. */
    private static final long MILLIS_TO_DIE = 1000;

    /** These are never closed, so their processes are killed only once Agon has exited. */
    private static final ProcessGroups UNTIL_EXIT = new ProcessGroups();

    private final ProcessGroups groups;
    private final Process process;
    private final Tail stderr;
    private final @Nullable MemoryWatch memory;
    private volatile @Nullable String excess;

    Child(Launch launch, ProcessGroups groups) throws IOException {
        this.groups = groups;
        memory = launch.isSandboxed() ? new MemoryWatch(launch.memoryBytes()) : null;
        process = groups.start(launch);
        stderr = new Tail(process.getErrorStream());
        stderr.start();
    }

    /** Starts a command of the user's own that is no entrant, such as a game's rules. */
    public static Child startTrusted(Command command) {
        try {
            return start(Launch.trusted(command));
        } catch (IOException failure) {
            throw new BadInput("can't start " + command + ": " + failure.getMessage(), failure);
        }
    }

    /** Starts a command that is no entrant, such as a build. It ends with Agon, unless the caller ends it sooner. */
    public static Child start(Launch launch) throws IOException {
        return new Child(launch, UNTIL_EXIT);
    }

    /** A program's text, without the codes that a terminal would obey. */
    public static String printable(String text) {
        return text.replace("\r\n", "\n").replaceAll("[\\p{Cc}&&[^\\n\\t]]", "?");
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

    /** Says whether anyone is waiting for it. Only then is its stderr drained often, which costs a little CPU time. */
    public void setAwaited(boolean isAwaited) {
        if (isAwaited) {
            stderr.attend();
        } else {
            stderr.relax();
        }
    }

    Tail tail() {
        return stderr;
    }

    /** More of its stderr than {@link #stderr} gives, from the start if it is not too long. */
    public String log() {
        return stderr.take(false);
    }

    /** Holds a sandbox to its limit on memory, for a caller that takes no looks of its own. */
    public void watchMemory() {
        Daemons.start("program-watch", () -> {
            while (isSandboxed() && isAlive() && !killIfOverLimit(tree())) {
                LockSupport.parkNanos(MILLISECONDS.toNanos(MILLIS_BETWEEN_LOOKS));
            }
        });
    }

    /** How it passed its limit on memory, if it has been killed for that. */
    public Optional<String> excess() {
        return Optional.ofNullable(excess);
    }

    /** Tells whether it is a sandbox that has passed its limit on memory. */
    boolean killIfOverLimit(ProcessTree tree) {
        if (memory != null) {
            memory.excess(tree).ifPresent(how -> {
                excess = how;
                process.toHandle().destroyForcibly();
            });
        }
        return excess != null;
    }

    /** The most memory that a sandbox has been seen to hold, or 0 for a trusted command. */
    long peakMemoryBytes() {
        return memory == null ? 0 : memory.peakBytes();
    }

    boolean isSandboxed() {
        return memory != null;
    }

    ProcessTree tree() {
        return ProcessTree.of(process.pid());
    }

    /** Stops or continues its whole group, a moment later. */
    void pause(boolean isPaused) {
        groups.reaper().pause(process, isPaused);
    }

    /** The folder in {@code /proc} of the script that ends a pause. */
    Optional<File> scriptFolder() {
        return groups.reaper().scriptFolder();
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
            groups.reaper().end(process);
            process.waitFor(MILLIS_TO_DIE, MILLISECONDS);
            stderr.close();
        }
    }

    private List<ProcessHandle> descendants() {
        try {
            // Java looks through all of the machine's processes, which costs as much as starting a program.
            return isAlive() && !tree().isKnownToBeChildless()
                    ? process.descendants().toList()
                    : List.of();
        } catch (RuntimeException outOfDescriptors) {
            // Listing processes needs a file descriptor. Ending the command's group needs none, and must still happen.
            return List.of();
        }
    }
}
