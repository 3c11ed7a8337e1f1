package agon.process;

import java.io.File;
import java.io.IOException;
import java.util.Optional;
import org.apache.commons.io.function.IOFunction;

/** Keeps each program together with all that it starts, and kills those that are left however Agon ends. */
sealed interface Reaper permits ShellReaper, WindowsReaper {
    /** Adapts the command to this system, and has the starter start it. */
    Process start(ProcessBuilder program, IOFunction<ProcessBuilder, Process> starter) throws IOException;

    /** Kills what is left of a program's group. */
    void end(Process program);

    /** Returns once every group has been killed, and the copy of the Python package has been deleted. */
    void close() throws IOException, InterruptedException;

    /** Only Linux tells when a program computes out of turn, so no other system needs to pause one. */
    default void pause(Process program, boolean isPaused) {}

    /** The folder in {@code /proc} of the process that ends a pause. */
    default Optional<File> scriptFolder() {
        return Optional.empty();
    }
}
