package agon.process;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.concurrent.TimeUnit.SECONDS;

import agon.arena.Failures;
import agon.thread.Daemons;
import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * Starts each program in a process group of its own, and sees to it that the group ends.
 *
 * <p>A group keeps the terminal's Ctrl-C away from a program, and holds on to grandchildren whose parent has exited.
 * Java can neither signal a group nor act on its own {@code kill -9}, so a small shell script does both: it is told of
 * each group, and ends those that are left when its input closes, as it does however Agon dies. Then it deletes
 * the copy of the Python package that the programs had on their path.
 */
final class ProcessGroups {
    private static final Optional<Path> SETSID = Command.onPath("setsid");
    private static final Optional<Path> SHELL = Command.onPath("sh");
    private static final List<String> SECRETS = List.of("AGON_TOKEN", "AGON_WORKER_PASSWORD");

    /** The kernel kills a sandbox when the thread that started it ends, and this thread ends only with Agon. */
    private static final Executor PARENT_OF_SANDBOXES = Executors.newSingleThreadExecutor(Daemons.named("sandboxes"));

    /** It ignores a group that has been ended before, whose number may be another's by now. */
    private static final String SCRIPT = """
            trap '' INT TERM HUP
            alive=' '
            while read -r verb target; do
              case $verb$alive in
                watch*) alive="$alive$target " ;;
                end*" $target "*)
                  case $target in -*) kill -s KILL -- "$target" ;; esac
                  alive="${alive%% $target *} ${alive#* $target }" ;;
                *" $target "*) kill -s "$verb" -- "$target" ;;
              esac
            done
            # A program that has only just been started may not have its group yet.
            for target in $alive; do kill -s KILL -- "${target#-}" "$target"; done
            rm -rf -- "$1"
            """;

    private @Nullable Process script;
    private @Nullable Path python;

    /** Whether programs are out of the reach of a Ctrl-C that is meant for Agon. */
    static boolean shieldsPrograms() {
        return SETSID.isPresent();
    }

    Process start(Launch launch) throws IOException {
        Command command = launch.command();
        Path pythonPath = prepare();
        ProcessBuilder builder =
                apart(command.words()).directory(command.folder().toFile());
        builder.environment().keySet().removeAll(SECRETS);
        PythonPackage.addToPath(pythonPath, builder.environment());
        Process program = launch.isSandboxed() ? startSandbox(builder) : builder.start();
        tell("watch", program);
        return program;
    }

    void pause(Process program, boolean isPaused) {
        tell(isPaused ? "STOP" : "CONT", program);
    }

    /** The script's folder in {@code /proc}. */
    synchronized Optional<File> scriptFolder() {
        return Optional.ofNullable(script).map(running -> new File("/proc/" + running.pid()));
    }

    /** Kills what is left of a program's group. */
    void end(Process program) {
        tell("end", program);
    }

    /** Returns once every group has been killed. */
    synchronized void close() throws IOException, InterruptedException {
        if (script != null) {
            script.getOutputStream().close();
            script.waitFor(5, SECONDS);
            script = null;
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

    /** Starts the script if it isn't running, and returns the folder of the Python package. */
    private synchronized Path prepare() throws IOException {
        if (python == null) {
            python = PythonPackage.unpack();
        }
        if (script == null && SHELL.isPresent()) {
            script = apart(List.of(SHELL.get().toString(), "-c", SCRIPT, "agon-process-groups", python.toString()))
                    .redirectOutput(Redirect.DISCARD)
                    .redirectError(Redirect.DISCARD)
                    .start();
        }
        return python;
    }

    private synchronized void tell(String verb, Process program) {
        if (script == null) {
            return;
        }
        long target = shieldsPrograms() ? -program.pid() : program.pid();
        try {
            script.getOutputStream().write((verb + " " + target + "\n").getBytes(US_ASCII));
            script.getOutputStream().flush();
        } catch (IOException gone) {
            LoggerFactory.getLogger(ProcessGroups.class)
                    .warn("the helper that ends programs' process groups has been killed");
            script = null;
        }
    }

    private static ProcessBuilder apart(List<String> words) {
        List<String> all = new ArrayList<>(words);
        SETSID.ifPresent(setsid -> all.add(0, setsid.toString()));
        return new ProcessBuilder(all);
    }
}
