package agon.expectimax;

import agon.game.State;

/**
 * The values found during one decision. A position is stored with its depth and answers for that depth alone, so the
 * cache never passes off a shallower result, nor a deeper one.
 *
 * <p>Threads share it without locks. The key is stored mixed with the value, so a half-written slot matches nothing.
 */
final class Cache {
    private static final long ODD = 0x9E3779B97F4A7C15L;

    private final long[] slots;
    private final int shift;
    private long salt;

    /** Makes room for {@code 2^bits} values. */
    Cache(int bits) {
        slots = new long[2 << bits];
        shift = Long.SIZE - bits;
    }

    /** A heuristic may count the points earned, which a state's own key leaves out. */
    static long key(State state, int depth) {
        return state.key() + ODD * (((long) state.score(0) << 10) + depth);
    }

    /** Takes no time: what was stored merely stops matching. */
    void clear() {
        salt += ODD;
    }

    /** NaN if the key isn't there. */
    double get(long key) {
        int slot = slot(key);
        long bits = slots[slot + 1];
        return slots[slot] == (key ^ salt ^ bits) ? Double.longBitsToDouble(bits) : Double.NaN;
    }

    void put(long key, double value) {
        int slot = slot(key);
        long bits = Double.doubleToRawLongBits(value);
        slots[slot] = key ^ salt ^ bits;
        slots[slot + 1] = bits;
    }

    private int slot(long key) {
        return 2 * (int) (key >>> shift);
    }
}
