package agon.process;

import agon.windows.JobObject;
import agon.windows.WindowsCommandLine;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.function.IOFunction;

/** Gives each program a job object. Java also gives it a hidden console of its own, which Ctrl-C doesn't reach. */
final class WindowsReaper implements Reaper {
    private final Map<Process, JobObject> jobs = new ConcurrentHashMap<>();

    /** It waits for its input to close, as that does however Agon dies, and then deletes the Python package. */
    private final Process cleaner;

    WindowsReaper(Path python) throws IOException {
        cleaner = new ProcessBuilder("cmd.exe", "/d", "/c", "set /p line= & rmdir /s /q " + python.getFileName())
                .directory(python.toFile().getParentFile())
                .redirectOutput(Redirect.DISCARD)
                .redirectError(Redirect.DISCARD)
                .start();
    }

    @Override
    public Process start(ProcessBuilder program, IOFunction<ProcessBuilder, Process> starter) throws IOException {
        program.command(WindowsCommandLine.quote(program.command()));
        JobObject job = new JobObject();
        try {
            Process process = starter.apply(program);
            job.add(process);
            jobs.put(process, job);
            return process;
        } catch (IOException failure) {
            job.close();
            throw failure;
        }
    }

    @Override
    public void end(Process program) {
        JobObject job = jobs.remove(program);
        if (job != null) {
            job.close();
        }
    }

    @Override
    public void close() throws IOException, InterruptedException {
        List.copyOf(jobs.keySet()).forEach(this::end);
        cleaner.getOutputStream().close();
        cleaner.waitFor(5, TimeUnit.SECONDS);
    }
}
