package agon.expectimax;

/**
 * The values found during one decision. Each is stored with its depth, and never answers for a deeper search.
 *
 * <p>Threads share it without locks. The key is stored mixed with the value, so a half-written slot matches nothing.
 */
final class ValueCache {
    private static final long ODD = 0x9E3779B97F4A7C15L;

    private static final int DEPTH_BITS = 8;

    static final int DEEPEST = (1 << DEPTH_BITS) - 1;

    private final long[] slots;

    /** A byte of each slot's key. These fit the processor's own cache, so that most misses wait for no memory. */
    private final byte[] tags;

    private final int shift;
    private long salt;

    /** Makes room for {@code 2^bits} values. */
    ValueCache(int bits) {
        slots = new long[2 << bits];
        tags = new byte[1 << bits];
        shift = Long.SIZE - bits;
    }

    /** Changes the salt, so that nothing stored matches any more. That is quicker than wiping the slots. */
    void clear() {
        salt += ODD << DEPTH_BITS;
    }

    /** NaN unless the key was stored with at least this depth. */
    double get(long key, int depth) {
        int slot = slot(key);
        if (tags[slot] != tag(key)) {
            return Double.NaN;
        }
        long bits = slots[2 * slot + 1];
        long deeperBy = (slots[2 * slot] ^ bits) - (key + salt + depth);
        return deeperBy >= 0 && deeperBy <= DEEPEST ? Double.longBitsToDouble(bits) : Double.NaN;
    }

    /** The depth that a key was stored with, or -1. */
    int depth(long key) {
        int slot = slot(key);
        long depth = tags[slot] == tag(key) ? (slots[2 * slot] ^ slots[2 * slot + 1]) - (key + salt) : -1;
        return depth >= 0 && depth <= DEEPEST ? (int) depth : -1;
    }

    void put(long key, int depth, double value) {
        int slot = slot(key);
        long bits = Double.doubleToRawLongBits(value);
        slots[2 * slot] = (key + salt + depth) ^ bits;
        slots[2 * slot + 1] = bits;
        tags[slot] = tag(key);
    }

    /** It includes the salt, since the next decision asks for many of the keys that this one stored. */
    private byte tag(long key) {
        return (byte) (key + (salt >>> DEPTH_BITS));
    }

    private int slot(long key) {
        return (int) (key >>> shift);
    }
}
