package agon.load;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import agon.cli.Main;
import agon.match.Ply;
import agon.store.Store;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;

/**
 * What one {@code agon run} in this JVM stored, and what it cost.
 *
 * @param moves that players made, without openings and chance
 * @param rate matches a second, after the first third
 * @param cpuSeconds of every thread of this process, the compiler's and the store's included, but not of its children
 * @param lateCpuSeconds the part of that which went on the second half of the matches, when little is left to compile
 */
record MeasuredRun(long matches, long moves, long forfeits, double rate, double cpuSeconds, double lateCpuSeconds) {
    private static final int SAMPLE_MILLIS = 100;

    static MeasuredRun run(Object... options) throws IOException {
        return run(new StringWriter(), options);
    }

    /** The run's stderr goes to {@code remarks} as it is written. */
    static MeasuredRun run(StringWriter remarks, Object... options) throws IOException {
        Path folder = Files.createTempDirectory("agon");
        NavigableMap<Long, Long> cpuByTime = new ConcurrentSkipListMap<>();
        Runnable sample = () -> cpuByTime.put(System.currentTimeMillis(), cpuNanos());
        ScheduledExecutorService sampler = Executors.newSingleThreadScheduledExecutor();
        try {
            Path database = folder.resolve("agon.db");
            String[] args = Stream.concat(Stream.of("run", "--db", database), Stream.of(options))
                    .map(String::valueOf)
                    .toArray(String[]::new);

            sample.run();
            var unused = sampler.scheduleAtFixedRate(sample, SAMPLE_MILLIS, SAMPLE_MILLIS, MILLISECONDS);
            if (Main.run(new PrintWriter(Writer.nullWriter()), new PrintWriter(remarks), args) != 0) {
                throw new IOException(remarks.toString());
            }
            sample.run();
            return count(database, new TreeMap<>(cpuByTime));
        } finally {
            sampler.shutdownNow();
            PathUtils.deleteDirectory(folder);
        }
    }

    private static MeasuredRun count(Path database, NavigableMap<Long, Long> cpuByTime) {
        long[] counts = new long[3];
        LongStream.Builder finished = LongStream.builder();
        try (Store store = Store.openExisting(database)) {
            store.matches().each(store.tournaments().latest().id(), match -> {
                counts[0]++;
                finished.add(match.finished().toEpochMilli());
                counts[1] += match.plies().stream()
                        .filter(ply -> ply.seat() != Ply.NOBODY)
                        .count();
                counts[2] += match.faults().size();
            });
        }
        long[] times = finished.build().sorted().toArray();
        int warm = times.length / 3;
        double rate = 1000.0 * (times.length - 1 - warm) / (times[times.length - 1] - times[warm]);
        long atEnd = cpuByTime.lastEntry().getValue();
        long atHalf =
                cpuByTime.headMap(times[times.length / 2], true).lastEntry().getValue();
        double cpuSeconds = (atEnd - cpuByTime.firstEntry().getValue()) / 1e9;
        return new MeasuredRun(counts[0], counts[1], counts[2], rate, cpuSeconds, (atEnd - atHalf) / 1e9);
    }

    private static long cpuNanos() {
        return ManagementFactory.getPlatformMXBean(com.sun.management.OperatingSystemMXBean.class)
                .getProcessCpuTime();
    }
}
