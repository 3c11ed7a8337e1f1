package agon.command;

import agon.job.Build;
import agon.queue.Broker;
import agon.spec.BadInput;
import agon.spec.Durations;
import agon.terminal.Interruption;
import agon.worker.JobResolver;
import agon.worker.Worker;
import com.google.auto.service.AutoService;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code agon worker}. */
@AutoService(Subcommand.class)
@Command(
        name = "worker",
        description = "Plays matches for another machine until it is stopped. It needs AGON_WORKER_PASSWORD.")
public final class WorkerCommand extends Subcommand {

    private static final Duration SHORTEST_LEASE = Duration.ofSeconds(1);

    @Parameters(
            paramLabel = "URL",
            description = "The URL that the coordinator printed: tcp://HOST:PORT or tls://HOST:PORT.")
    String url;

    @Option(
            names = "--concurrency",
            converter = Converters.Threads.class,
            paramLabel = "N",
            description = "How many matches to play at once (default: the number of cores).")
    int cores = Runtime.getRuntime().availableProcessors();

    @Option(
            names = "--allow-exec",
            description = "Allows exec: programs. The coordinator can then run any command on this machine.")
    boolean allowsPrograms;

    @Option(names = "--ca", paramLabel = "PEM", description = "Trusts these certificates, such as a self-signed one.")
    @Nullable
    Path certificates;

    @Option(
            names = "--lease",
            converter = Converters.Time.class,
            paramLabel = "TIME",
            description = "If this worker is silent so long, its matches go to others (default: 10s).")
    Duration lease = Broker.USUAL_LEASE;

    @Override
    public Integer call() throws IOException {
        if (lease.compareTo(SHORTEST_LEASE) < 0) {
            throw new BadInput("--lease should be at least " + Durations.format(SHORTEST_LEASE));
        }
        Broker broker = WorkerPool.reach(url, false, certificates, lease);
        JobResolver resolver = new JobResolver(catalog(), Build.running(plugins), allowsPrograms, Path.of(""));
        Worker worker =
                new Worker(WorkerPool.machine() + "/" + ProcessHandle.current().pid(), broker, resolver, cores);
        Interruption interruption = new Interruption(worker::stop);
        try (interruption) {
            worker.run();
        }
        return ExitCode.OK;
    }
}
