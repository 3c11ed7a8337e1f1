package agon.process;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.locks.LockSupport;

/** The end of a program's stderr. It is always drained, since a full pipe would block the program. */
final class Tail {
    private static final int KEPT = 4096;
    private static final int CHUNK = 64 * 1024;

    /** Holds an endless flood to some 100 MB a second, which takes a few percent of a core. */
    private static final int BYTES_BETWEEN_RESTS = 128 * 1024;

    private final byte[] kept = new byte[KEPT];
    private int length;

    /** Reads to the end of the stream. */
    void drain(InputStream stderr) {
        byte[] chunk = new byte[CHUNK];
        int sinceRest = 0;
        try (stderr) {
            for (int count = stderr.read(chunk); count >= 0; count = stderr.read(chunk)) {
                append(chunk, count);
                sinceRest += count;
                if (sinceRest >= BYTES_BETWEEN_RESTS) {
                    sinceRest = 0;
                    LockSupport.parkNanos(MILLISECONDS.toNanos(1));
                }
            }
        } catch (IOException closed) {
            // The program is gone, and what it wrote is kept.
        }
    }

    synchronized String text() {
        return new String(kept, 0, length, UTF_8).stripTrailing();
    }

    private synchronized void append(byte[] chunk, int count) {
        int added = Math.min(count, KEPT);
        int older = Math.min(length, KEPT - added);
        System.arraycopy(kept, length - older, kept, 0, older);
        System.arraycopy(chunk, count - added, kept, older, added);
        length = older + added;
    }
}
