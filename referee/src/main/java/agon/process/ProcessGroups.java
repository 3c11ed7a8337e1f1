package agon.process;

import agon.arena.Failures;
import agon.thread.Daemons;
import agon.windows.Windows;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/**
 * Starts each program in a process group of its own, and sees to it that the group ends.
 *
 * <p>A group keeps the terminal's Ctrl-C away from a program, and holds on to grandchildren whose parent has exited.
 * The system's {@link Reaper} does that, and then deletes the copy of the Python package that the programs had on their path.
 */
final class ProcessGroups {
    private static final List<String> SECRETS = List.of("AGON_TOKEN", "AGON_WORKER_PASSWORD", "AGON_ARGUMENTS");

    /** The kernel kills a sandbox when the thread that started it ends, and this thread ends only with Agon. */
    private static final Executor PARENT_OF_SANDBOXES = Executors.newSingleThreadExecutor(Daemons.named("sandboxes"));

    private volatile @Nullable Reaper reaper;
    private @Nullable Path python;

    /** Whether programs are out of the reach of a Ctrl-C that is meant for Agon. */
    static boolean shieldsPrograms() {
        return Windows.isThisSystem() || ShellReaper.makesGroups();
    }

    Process start(Launch launch) throws IOException {
        Command command = launch.command();
        ProcessBuilder builder =
                new ProcessBuilder(command.words()).directory(command.folder().toFile());
        // Windows takes a variable's name in any letter case.
        builder.environment().keySet().removeIf(name -> SECRETS.contains(name.toUpperCase(Locale.ROOT)));
        PythonPackage.addToPath(prepare(), builder.environment());
        return reaper().start(builder, launch.isSandboxed() ? ProcessGroups::startSandbox : ProcessBuilder::start);
    }

    /** It exists once a program has been started. */
    Reaper reaper() {
        return Objects.requireNonNull(reaper);
    }

    /** Returns once every group has been killed. */
    synchronized void close() throws IOException, InterruptedException {
        if (python != null) {
            reaper().close();
            python = null;
        }
    }

    /** The sandbox's first process keeps this environment, where the program could read it, so it must be empty. */
    private static Process startSandbox(ProcessBuilder builder) throws IOException {
        builder.environment().clear();
        try {
            return CompletableFuture.supplyAsync(() -> Uncheck.get(builder::start), PARENT_OF_SANDBOXES)
                    .join();
        } catch (CompletionException failure) {
            throw new IOException(Failures.cause(failure).getMessage(), failure);
        }
    }

    /** Returns the folder of the Python package. */
    private synchronized Path prepare() throws IOException {
        if (python == null) {
            Path unpacked = PythonPackage.unpack();
            reaper = Windows.isThisSystem() ? new WindowsReaper(unpacked) : new ShellReaper(unpacked);
            python = unpacked;
        }
        return python;
    }
}
