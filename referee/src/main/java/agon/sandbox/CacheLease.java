package agon.sandbox;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import java.util.UUID;
import java.util.regex.Pattern;
import org.apache.commons.io.FileUtils;

/**
 * A process's use of the {@link FileCache}. A server may need a folder for months, so only a process that finds no other
 * using the cache removes the old ones. Whatever is needed again is restored from its database, or built again.
 */
final class CacheLease implements AutoCloseable {
    private static final Duration LIFE = Duration.ofDays(30);

    /** Submissions, builds and the Python package. Anything else in the cache is left alone. */
    private static final Pattern REPLACEABLE = Pattern.compile("(agon-)?[0-9a-f]{16}(-[0-9a-f]{16})?");

    private final FileChannel lockFile;

    CacheLease(Path root) throws IOException {
        lockFile = FileChannel.open(root.resolve("lock"), CREATE, READ, WRITE);
        try (FileLock alone = lockFile.tryLock()) {
            if (alone != null) {
                prune(root);
            }
        }
        lockFile.lock(0, Long.MAX_VALUE, true);
    }

    private static void prune(Path root) {
        long oldest = Instant.now().minus(LIFE).toEpochMilli();
        for (File folder : Objects.requireNonNullElse(root.toFile().listFiles(), new File[0])) {
            boolean isOld = REPLACEABLE.matcher(folder.getName()).matches() && folder.lastModified() < oldest;
            if (isOld || folder.getName().startsWith(FileCache.DRAFT)) {
                // It loses its name first, so that a kill can't leave half a folder that passes for a whole one.
                Path draft = root.resolve(FileCache.DRAFT + UUID.randomUUID());
                if (folder.renameTo(draft.toFile())) {
                    FileUtils.deleteQuietly(draft.toFile());
                }
            }
        }
    }

    @Override
    public void close() throws IOException {
        lockFile.close();
    }
}
