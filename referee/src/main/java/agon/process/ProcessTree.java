package agon.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.function.ToLongFunction;
import java.util.stream.LongStream;

/**
 * What Linux tells of a process and all of its descendants, at one moment. On other systems, and once they have ended, it
 * has no threads and every figure is 0.
 *
 * @param processes for each, the folders of its threads in {@code /proc}
 */
record ProcessTree(List<List<File>> processes) {
    private static final long TICK = MILLISECONDS.toNanos(10);

    /** Enough for the sandbox's own processes and a shell. */
    private static final long SMALL_BYTES = 8 << 20;

    /** How long a thread has run, and how long it has waited for a core, in nanoseconds. */
    record ThreadTime(long running, long waiting) {
        static final ThreadTime NONE = new ThreadTime(0, 0);

        static ThreadTime of(File thread) {
            String[] fields = read(thread, "schedstat").split(" ", -1);
            return fields.length < 3 ? NONE : new ThreadTime(Long.parseLong(fields[0]), Long.parseLong(fields[1]));
        }
    }

    /** @param ticks the CPU time of the whole tree, which is coarse but includes threads and children that have ended */
    record Times(Map<File, ThreadTime> threads, long ticks) {
        static final Times NONE = new Times(Map.of(), 0);

        long cpuSince(Times earlier) {
            long living = changes(earlier, ThreadTime::running).sum();
            // The user's time and the system's are each rounded to a tick.
            return Math.max(living, (ticks - earlier.ticks - 2) * TICK);
        }

        /** Threads wait side by side, so their waits don't add up. */
        long waitSince(Times earlier) {
            return changes(earlier, ThreadTime::waiting).max().orElse(0);
        }

        private LongStream changes(Times earlier, ToLongFunction<ThreadTime> figure) {
            return threads.entrySet().stream()
                    .mapToLong(now -> figure.applyAsLong(now.getValue())
                            - figure.applyAsLong(earlier.threads.getOrDefault(now.getKey(), ThreadTime.NONE)))
                    .filter(change -> change > 0);
        }
    }

    static ProcessTree of(long pid) {
        List<List<File>> processes = new ArrayList<>();
        Queue<String> unvisited = new ArrayDeque<>(List.of(Long.toString(pid)));
        while (!unvisited.isEmpty()) {
            File[] threads = new File("/proc/" + unvisited.remove() + "/task").listFiles();
            if (threads != null && threads.length > 0) {
                processes.add(List.of(threads));
                for (File thread : threads) {
                    String children = read(thread, "children");
                    if (!children.isEmpty()) {
                        Collections.addAll(unvisited, children.strip().split(" ", -1));
                    }
                }
            }
        }
        return new ProcessTree(processes);
    }

    /** Whether a thread is running, or is waiting for a core or for a lock, as it does during a garbage collection. */
    static boolean isBusy(File thread) {
        return isRunnable(thread) || read(thread, "wchan").contains("futex");
    }

    /** Whether a thread is running or waiting for a core. */
    boolean isComputing() {
        return processes.stream().flatMap(List::stream).anyMatch(ProcessTree::isRunnable);
    }

    /** Some kernels list no children at all. */
    boolean isKnownToBeChildless() {
        return processes.size() == 1 && new File(processes.get(0).get(0), "children").exists();
    }

    Times times() {
        Map<File, ThreadTime> threads = new HashMap<>();
        long ticks = 0;
        for (List<File> process : processes) {
            process.forEach(thread -> threads.put(thread, ThreadTime.of(thread)));
            String[] fields = statFields(process.get(0).getParentFile().getParentFile());
            // These are utime, stime, cutime and cstime.
            for (int i = 11; i < Math.min(15, fields.length); i++) {
                ticks += Long.parseLong(fields[i]);
            }
        }
        return new Times(threads, ticks);
    }

    /**
     * The memory that it holds, or that one of its processes has held, if that was more.
     *
     * @param known a figure below which the answer needn't be exact
     */
    long memoryBytes(long known) {
        long sum = 0;
        long highest = 0;
        List<File> living = new ArrayList<>();
        for (List<File> process : processes) {
            // A process lives on when its first thread has ended, and only the others then tell of its memory.
            for (File thread : process) {
                String status = read(thread, "status");
                if (status.contains("\nVmRSS:")) {
                    sum += bytes(status, "VmRSS") + bytes(status, "VmSwap") + bytes(status, "VmPTE");
                    highest = Math.max(highest, bytes(status, "VmHWM"));
                    living.add(thread);
                    break;
                }
            }
        }
        // After a fork, the sum counts shared pages twice. Finding each process's share is slow, so it is seldom done.
        boolean isGoodEnough = sum <= known || sum - highest < SMALL_BYTES;
        return Math.max(
                highest,
                isGoodEnough
                        ? sum
                        : living.stream().mapToLong(ProcessTree::share).sum());
    }

    /** The root of the file system, as the first child sees it. In a sandbox, that is the first process inside. */
    Optional<Path> root() {
        return processes.stream().skip(1).findFirst().map(threads -> new File(threads.get(0), "root").toPath());
    }

    private static boolean isRunnable(File thread) {
        return statFields(thread)[0].equals("R");
    }

    /** A process may keep its maps from being read, and is then charged in full. */
    private static long share(File thread) {
        String maps = read(thread, "smaps_rollup");
        String status = read(thread, "status");
        long resident = maps.isEmpty() ? bytes(status, "VmRSS") : bytes(maps, "Pss");
        return resident + bytes(status, "VmSwap") + bytes(status, "VmPTE");
    }

    private static long bytes(String lines, String name) {
        int start = lines.indexOf("\n" + name + ":");
        return start < 0
                ? 0
                : 1024
                        * Long.parseLong(lines.substring(start + name.length() + 2, lines.indexOf(" kB", start))
                                .strip());
    }

    /** The fields after the command's name, which may itself have spaces and brackets. The first is the state. */
    private static String[] statFields(File folder) {
        String stat = read(folder, "stat");
        return stat.substring(stat.lastIndexOf(')') + 1).strip().split(" ", 16);
    }

    private static String read(File folder, String name) {
        try (InputStream in = new FileInputStream(new File(folder, name))) {
            byte[] bytes = new byte[4096];
            return new String(bytes, 0, in.readNBytes(bytes, 0, bytes.length), ISO_8859_1);
        } catch (IOException gone) {
            return "";
        }
    }
}
