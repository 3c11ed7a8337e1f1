package agon.store;

import java.util.Locale;

/** Where a tournament stands. */
public enum Status {
    RUNNING,
    /** Unfinished, and no process is playing it. */
    INTERRUPTED,
    FINISHED;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
