package agon.process;

import agon.process.ProcessTree.ThreadTime;
import java.io.File;
import java.io.IOException;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;

/** A thread that reads programs' output. It belongs to no one program, so that it can follow the turn to the next. */
final class ReaderThread extends Thread {
    static final Executor POOL = Executors.newCachedThreadPool(ReaderThread::new);

    /** The output that it has asked for a move since it read its last line. Only this thread uses the field. */
    @Nullable
    Stdout next;

    private volatile File folder = new File("/proc/thread-self");
    private volatile long waited;

    private ReaderThread(Runnable task) {
        super(task, "agon-program-stdout");
        setDaemon(true);
    }

    @Override
    public void run() {
        try {
            // The link means something else to every other thread.
            folder = folder.getCanonicalFile();
        } catch (IOException notLinux) {
            // Nothing can then be read there, and every figure is 0.
        }
        super.run();
    }

    boolean isBusy() {
        return ProcessTree.isBusy(folder);
    }

    /** Asks the system how long it has waited for a core, in nanoseconds. An ended thread keeps its last figure. */
    long measureWaits() {
        long nanos = Math.max(waited, ThreadTime.of(folder).waiting());
        waited = nanos;
        return nanos;
    }

    /** The last answer of {@link #measureWaits}, which is recent, since every look at the program that it reads asks anew. */
    long knownWaits() {
        return waited;
    }
}
