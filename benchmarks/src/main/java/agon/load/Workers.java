package agon.load;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import agon.agent.Catalog;
import agon.arena.Arena;
import agon.cli.Main;
import agon.job.Build;
import agon.local.LocalArena;
import agon.match.MatchRecord;
import agon.match.Setup;
import agon.queue.Broker;
import agon.worker.JobConsumer;
import agon.worker.JobContext;
import agon.worker.JobResolver;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Two measures of workers, on loopback: {@code cost}, the coordinator's CPU for a match when it feeds 1,000 cores, and
 * {@code rate}, two one-core workers beside two local cores, which needs an idle machine. With no argument, both.
 */
public final class Workers {
    private static final Pattern INVITATION = Pattern.compile("AGON_WORKER_PASSWORD=(\\w+) agon worker (\\S+)\\s");
    private static final int CORES = 1000;
    private static final int CORES_A_MACHINE = 20;
    private static final int MATCH_MILLIS = 100;

    private Workers() {}

    public static void main(String[] args) throws IOException {
        String what = args.length == 0 ? "cost rate" : args[0];
        if (what.equals("worker")) {
            pretendToBeManyCores(args[1]);
        }
        if (what.contains("cost")) {
            MeasuredRun played =
                    spread(Workers.class, 1, "--rounds", 500_000, "-a", "greedy", "-a", "greedy:eval=open");
            double micros = 2e6 * played.lateCpuSeconds() / played.matches();
            System.out.printf(
                    "%,d matches, %,.0f a second: %.0f µs of the coordinator's CPU each, and %.0f µs in the second half,"
                            + " so one core feeds %,.0f%n",
                    played.matches(),
                    played.rate(),
                    1e6 * played.cpuSeconds() / played.matches(),
                    micros,
                    1000 * MATCH_MILLIS / micros);
        }
        if (what.contains("rate")) {
            Object[] tournament = {"--rounds", 600, "--seed", 1, "--nodes", 30_000, "-a", "id", "-a", "id:eval=open"};
            double local = MeasuredRun.run(Stream.concat(Stream.of("--concurrency", 2), Stream.of(tournament))
                            .toArray())
                    .rate();
            double workers = spread(Main.class, 2, tournament).rate();
            System.out.printf(
                    "Matches of %.0f ms: %.1f a second here, %.1f on two workers (%.0f%%)%n",
                    2000 / local, local, workers, 100 * workers / local);
        }
    }

    /** Runs a tournament in this JVM, and starts its workers when it invites them. */
    private static MeasuredRun spread(Class<?> worker, int count, Object... tournament) throws IOException {
        List<Process> workers = new ArrayList<>();
        StringWriter remarks = new StringWriter() {
            @Override
            public void flush() {
                Matcher invitation = INVITATION.matcher(toString());
                while (workers.size() < count && invitation.find(0)) {
                    workers.add(start(worker, invitation.group(2), invitation.group(1)));
                }
            }
        };
        try {
            Stream<Object> options = Stream.of("--concurrency", 0, "--workers-port", 0);
            return MeasuredRun.run(
                    remarks, Stream.concat(options, Stream.of(tournament)).toArray());
        } finally {
            workers.forEach(Process::destroyForcibly);
        }
    }

    private static Process start(Class<?> main, String url, String password) {
        String java = ProcessHandle.current().info().command().orElseThrow();
        ProcessBuilder worker = new ProcessBuilder(
                java,
                "-cp",
                System.getProperty("java.class.path"),
                main.getName(),
                "worker",
                url,
                "--concurrency",
                "1");
        worker.environment().put("AGON_WORKER_PASSWORD", password);
        try {
            return worker.redirectError(Redirect.DISCARD).start();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static void pretendToBeManyCores(String url) throws IOException {
        Broker broker = Broker.at(
                url, Objects.requireNonNull(System.getenv("AGON_WORKER_PASSWORD")), null, Duration.ofMinutes(1));
        JobResolver resolver = new JobResolver(Catalog.bundled(), Build.running(List.of()), false, Path.of(""));
        Slow slow = new Slow(resolver, new LocalArena(resolver.catalog(), 1));
        for (int i = 0; i < CORES / CORES_A_MACHINE; i++) {
            new Thread(() -> {
                        try (JobConsumer consumer = new JobConsumer("machine", broker, slow, CORES_A_MACHINE)) {
                            consumer.over().join();
                        } catch (IOException failure) {
                            throw new UncheckedIOException(failure);
                        }
                    })
                    .start();
        }
    }

    /** Plays quick matches for real, and holds each back as if it had been a slow one. */
    private record Slow(JobResolver resolver, Arena arena) implements JobContext, Arena {
        @Override
        public List<Setup> setups(long job, byte[] json) throws IOException {
            return resolver.accept(json);
        }

        @Override
        public Arena arena(String run) {
            return this;
        }

        @Override
        public CompletableFuture<MatchRecord> play(Setup setup) {
            CompletableFuture<Boolean> time =
                    new CompletableFuture<Boolean>().completeOnTimeout(true, MATCH_MILLIS, MILLISECONDS);
            return arena.play(setup).thenCombine(time, (record, over) -> record);
        }

        @Override
        public int capacity() {
            return CORES;
        }

        @Override
        public void close() {
            arena.close();
        }
    }
}
