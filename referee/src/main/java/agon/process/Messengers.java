package agon.process;

import agon.process.ProcessTree.ThreadTime;
import java.io.File;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The threads of Agon's through which a turn or its answer passes: the one that reads the program's output at present, and
 * the script that ends a pause. Their waits for a core are not the program's fault.
 */
final class Messengers {
    private final Optional<File> script;
    private volatile @Nullable ReaderThread reader;

    /** Keeps the sum of the waits from jumping when the reader changes. */
    private long offset;

    /** @param script its folder in {@code /proc} */
    Messengers(Optional<File> script) {
        this.script = script;
    }

    void setReader(ReaderThread thread) {
        if (thread != reader) {
            synchronized (this) {
                offset += (reader == null ? 0 : reader.knownWaits()) - thread.knownWaits();
                reader = thread;
            }
        }
    }

    /** For how many nanoseconds they have waited so far. */
    synchronized long waited() {
        long scriptWaited = script.map(ThreadTime::of).orElse(ThreadTime.NONE).waiting();
        return offset + scriptWaited + (reader == null ? 0 : reader.measureWaits());
    }

    boolean isAnyBusy() {
        ReaderThread thread = reader;
        return (thread != null && thread.isBusy())
                || script.filter(ProcessTree::isBusy).isPresent();
    }
}
