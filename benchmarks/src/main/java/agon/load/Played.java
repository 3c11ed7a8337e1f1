package agon.load;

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
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;

/**
 * What one {@code agon run} in this JVM stored, and what it cost.
 *
 * @param moves that players made, without openings and chance
 * @param rate matches a second, after the first third
 * @param cpuSeconds of every thread of this process, the compiler's and the store's included, but not of its children
 */
record Played(long matches, long moves, long forfeits, double rate, double cpuSeconds) {

    static Played run(Object... options) throws IOException {
        return run(new StringWriter(), options);
    }

    /** The run's stderr goes to {@code remarks} as it is written. */
    static Played run(StringWriter remarks, Object... options) throws IOException {
        Path folder = Files.createTempDirectory("agon");
        try {
            Path database = folder.resolve("agon.db");
            String[] args = Stream.concat(Stream.of("run", "--db", database), Stream.of(options))
                    .map(String::valueOf)
                    .toArray(String[]::new);

            long cpuBefore = cpuNanos();
            if (Main.run(new PrintWriter(Writer.nullWriter()), new PrintWriter(remarks), args) != 0) {
                throw new IOException(remarks.toString());
            }
            return count(database, (cpuNanos() - cpuBefore) / 1e9);
        } finally {
            PathUtils.deleteDirectory(folder);
        }
    }

    private static Played count(Path database, double cpuSeconds) {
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
        return new Played(counts[0], counts[1], counts[2], rate, cpuSeconds);
    }

    private static long cpuNanos() {
        return ManagementFactory.getPlatformMXBean(com.sun.management.OperatingSystemMXBean.class)
                .getProcessCpuTime();
    }
}
