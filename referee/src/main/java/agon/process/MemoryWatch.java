package agon.process;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.stream.Stream;

/**
 * Holds a sandbox to its limit on memory. Only root can make a cgroup, and a process's own limits leave out its children
 * and make Java and Node.js fail to start, so Agon looks at the whole tree at short intervals.
 */
final class MemoryWatch {
    /** Empty files take none of the sandbox's disk, but a kilobyte each of the kernel's memory. */
    private static final int MOST_FILES = 20_000;

    private static final long BETWEEN_COUNTS = MILLISECONDS.toNanos(500);

    private final long limitBytes;
    private volatile long peakBytes;
    private long countedAt = System.nanoTime();
    private boolean hasTooManyFiles;

    MemoryWatch(long limitBytes) {
        this.limitBytes = limitBytes;
    }

    long peakBytes() {
        return peakBytes;
    }

    /** Tells how the limit has been passed, if it has. */
    synchronized Optional<String> excess(ProcessTree tree) {
        peakBytes = Math.max(peakBytes, tree.memoryBytes(peakBytes));
        if (peakBytes > limitBytes) {
            return Optional.of("used more than its " + (limitBytes >> 20) + " MB of memory");
        }
        if (!hasTooManyFiles && System.nanoTime() - countedAt > BETWEEN_COUNTS) {
            countedAt = System.nanoTime();
            // While the sandbox is being set up, its root is still the machine's.
            hasTooManyFiles = tree.root()
                    .filter(root -> Files.exists(root.resolve("agon/files")))
                    .filter(root -> isCrowded(root.resolve("tmp")) || isCrowded(root.resolve("dev/shm")))
                    .isPresent();
        }
        return hasTooManyFiles ? Optional.of("made more than " + MOST_FILES + " files, or hid some") : Optional.empty();
    }

    /** A runtime may be mounted inside the folder, and its files don't count. */
    private static boolean isCrowded(Path folder) {
        try {
            Object device = Files.getAttribute(folder, "unix:dev");
            Queue<Path> unvisited = new ArrayDeque<>(List.of(folder));
            for (int count = 0; !unvisited.isEmpty(); count++) {
                Path next = unvisited.remove();
                if (count + unvisited.size() > MOST_FILES) {
                    return true;
                }
                unvisited.addAll(contents(next, device));
            }
            return false;
        } catch (IOException | UncheckedIOException unreadable) {
            // A sandbox that is ending refuses every look at its root, and has hidden nothing.
            return Files.isReadable(folder);
        }
    }

    private static List<Path> contents(Path path, Object device) throws IOException {
        try {
            Map<String, Object> attributes =
                    Files.readAttributes(path, "unix:isDirectory,dev", LinkOption.NOFOLLOW_LINKS);
            if (!attributes.equals(Map.of("isDirectory", true, "dev", device))) {
                return List.of();
            }
            try (Stream<Path> files = Files.list(path)) {
                return files.limit(MOST_FILES + 2).toList();
            }
        } catch (NoSuchFileException deleted) {
            return List.of();
        }
    }
}
