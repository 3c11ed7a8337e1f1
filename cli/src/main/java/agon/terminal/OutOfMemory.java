package agon.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import agon.thread.Daemons;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.SoftReference;
import org.jspecify.annotations.Nullable;

/**
 * Ends the process at once when the heap runs out, and says how to get more. Any thread may have died by then, so an
 * orderly stop could hang. Nothing is lost by that: the store and the programs are made to survive {@code kill -9}.
 */
public final class OutOfMemory {
    // All that the end needs is made beforehand, since nothing can be allocated by then.
    private static final Runtime RUNTIME = Runtime.getRuntime();
    private static final FileOutputStream STDERR = new FileOutputStream(FileDescriptor.err);
    private static final long MEGABYTES = RUNTIME.maxMemory() >> 20;
    private static final byte[] MESSAGE = ("agon: out of memory, with " + MEGABYTES
                    + " MB of heap. Stored matches are safe." + " Give Java more, as in AGON_OPTS=-Xmx" + 4 * MEGABYTES
                    + "m\n")
            .getBytes(UTF_8);

    private static final int PROBE_CHUNK = 1 << 16;
    private static final int MOST_CHUNKS = 1024;

    @SuppressWarnings({"UnusedVariable", "FieldCanBeLocal"
    }) // It only keeps an object from being collected or optimised away.
    private static volatile @Nullable Object held;

    private OutOfMemory() {}

    /** Watches every thread of this process. */
    public static void watch() {
        Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> {
            exitIfCauseOf(failure);
            System.err.print("Exception in thread \"" + thread.getName() + "\" ");
            failure.printStackTrace();
        });
        Daemons.start("heap-watch", OutOfMemory::probeWhenHeapIsTight);
    }

    public static void exitIfCauseOf(@Nullable Throwable failure) {
        if (failure instanceof OutOfMemoryError) {
            exit(MESSAGE.length);
        } else if (failure != null) {
            exitIfCauseOf(failure.getCause());
        }
    }

    /**
     * Futures and event loops swallow errors, and a nearly full heap spins in the collector without throwing any. But Java
     * clears every soft reference before it gives up, so this then asks for 3% of the heap, and fails in their place.
     */
    private static void probeWhenHeapIsTight() {
        exitIfCauseOf(new IOException());
        exit(0);
        ReferenceQueue<Object> cleared = new ReferenceQueue<>();
        try {
            while (true) {
                held = new SoftReference<>(new Object(), cleared);
                cleared.remove();
                held = new byte[(int) Math.min(RUNTIME.maxMemory() / 32 / PROBE_CHUNK, MOST_CHUNKS)][PROBE_CHUNK];
            }
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
    }

    /** With a length of 0 it only rehearses, because linking these calls takes memory too. */
    private static synchronized void exit(int length) {
        try {
            STDERR.write(MESSAGE, 0, length);
        } catch (IOException closed) {
            // The exit status must do.
        }
        if (length > 0) {
            RUNTIME.halt(1);
        } else {
            // This initialises the JDK's class that halts.
            RUNTIME.removeShutdownHook(Thread.currentThread());
        }
    }
}
