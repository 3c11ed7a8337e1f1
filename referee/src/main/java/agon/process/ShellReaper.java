package agon.process;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.concurrent.TimeUnit.SECONDS;

import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOFunction;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * Gives each program a process group, on Linux and macOS.
 *
 * <p>Java can neither signal a group nor act on its own {@code kill -9}, so a small shell script does both: it is told of
 * each group, and ends those that are left when its input closes, as it does however Agon dies.
 */
final class ShellReaper implements Reaper {
    /** The words that start a command in a new group. macOS has no setsid, but it has Perl. */
    private static final List<String> NEW_GROUP = Command.onPath("setsid")
            .map(setsid -> List.of(setsid.toString()))
            .or(() -> Command.onPath("perl")
                    .map(perl -> List.of(perl.toString(), "-e", "setpgrp; exec {$ARGV[0]} @ARGV or die \"$!\\n\"")))
            .orElse(List.of());

    private static final Optional<Path> SHELL = Command.onPath("sh");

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

    private final Path python;
    private @Nullable Process script;

    ShellReaper(Path python) {
        this.python = python;
    }

    static boolean makesGroups() {
        return !NEW_GROUP.isEmpty();
    }

    @Override
    public Process start(ProcessBuilder program, IOFunction<ProcessBuilder, Process> starter) throws IOException {
        startScript();
        Process process = starter.apply(program.command(inNewGroup(program.command())));
        tell("watch", process);
        return process;
    }

    @Override
    public void pause(Process program, boolean isPaused) {
        tell(isPaused ? "STOP" : "CONT", program);
    }

    @Override
    public synchronized Optional<File> scriptFolder() {
        return Optional.ofNullable(script).map(running -> new File("/proc/" + running.pid()));
    }

    @Override
    public void end(Process program) {
        tell("end", program);
    }

    @Override
    public synchronized void close() throws IOException, InterruptedException {
        if (script != null) {
            script.getOutputStream().close();
            script.waitFor(5, SECONDS);
            script = null;
        }
    }

    private synchronized void startScript() throws IOException {
        if (script == null && SHELL.isPresent()) {
            List<String> words =
                    List.of(SHELL.get().toString(), "-c", SCRIPT, "agon-process-groups", python.toString());
            script = new ProcessBuilder(inNewGroup(words))
                    .redirectOutput(Redirect.DISCARD)
                    .redirectError(Redirect.DISCARD)
                    .start();
        }
    }

    private synchronized void tell(String verb, Process program) {
        if (script == null) {
            return;
        }
        long target = makesGroups() ? -program.pid() : program.pid();
        try {
            script.getOutputStream().write((verb + " " + target + "\n").getBytes(US_ASCII));
            script.getOutputStream().flush();
        } catch (IOException gone) {
            LoggerFactory.getLogger(ShellReaper.class)
                    .warn("the helper that ends programs' process groups has been killed");
            script = null;
        }
    }

    private static List<String> inNewGroup(List<String> words) {
        return Stream.concat(NEW_GROUP.stream(), words.stream()).toList();
    }
}
