package agon.search;

import java.util.concurrent.atomic.AtomicLongArray;

/**
 * Which positions some thread is searching now. Every thread walks the same tree, and leaves such a position for last,
 * which shares out the work with no other communication (simplified ABDADA). A wrong answer costs only time.
 */
public final class BusyPositions {
    private static final int SIZE = 1 << 12;

    private final AtomicLongArray keys = new AtomicLongArray(SIZE);

    /** False if the position was claimed already. */
    public boolean claim(long key) {
        return keys.getAndSet(slot(key), key) != key;
    }

    public void release(long key) {
        keys.compareAndSet(slot(key), key, 0);
    }

    private static int slot(long key) {
        return (int) key & (SIZE - 1);
    }
}
