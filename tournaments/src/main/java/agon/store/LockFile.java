package agon.store;

import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import agon.spec.BadInput;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Which tournaments are being played, by any process. The process that plays tournament N holds a lock on byte N of a
 * file beside the database, and a server holds byte 0. The operating system drops a lock however its process ends.
 */
final class LockFile {
    /** Closing any handle on a file drops all of a process's locks on it, so a JVM opens each file once and keeps it. */
    private static final Map<Path, FileChannel> CHANNELS = new HashMap<>();

    /** A process that asks whether a tournament is running holds its lock for a moment, so a claim is tried again. */
    private static final int TRIES = 20;

    private static final long NANOS_BETWEEN_TRIES = 5_000_000;

    private final Path file;

    LockFile(Path database) {
        file = Database.companion(database, "-lock");
    }

    Claim claim(long tournament) {
        return claim(tournament, "tournament " + tournament + " is running: another process is playing it");
    }

    Claim claim(long tournament, String refusal) {
        for (int i = 0; i < TRIES; i++) {
            synchronized (CHANNELS) {
                FileLock lock = tryLock(tournament, false);
                if (lock != null) {
                    return new Claim(tournament, () -> release(lock));
                }
            }
            LockSupport.parkNanos(NANOS_BETWEEN_TRIES);
        }
        throw new BadInput(refusal);
    }

    boolean isClaimed(long tournament) {
        synchronized (CHANNELS) {
            if (!Files.isWritable(file)) {
                return false;
            }
            FileLock look = tryLock(tournament, true);
            if (look != null) {
                release(look);
            }
            return look == null;
        }
    }

    private @Nullable FileLock tryLock(long tournament, boolean shared) {
        try {
            if (!CHANNELS.containsKey(file)) {
                PrivateFiles.create(file);
                CHANNELS.put(file, FileChannel.open(file, READ, WRITE));
            }
            return CHANNELS.get(file).tryLock(tournament, 1, shared);
        } catch (OverlappingFileLockException heldByThisProcess) {
            return null;
        } catch (IOException failure) {
            throw new UncheckedIOException("can't lock " + file + ": " + failure.getMessage(), failure);
        }
    }

    private static void release(FileLock lock) {
        try {
            lock.release();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
