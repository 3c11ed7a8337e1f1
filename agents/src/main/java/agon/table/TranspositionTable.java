package agon.table;

import agon.game.Hashes;

/**
 * What a search found out about positions that it may meet again, for one thread.
 *
 * <p>A bucket has a slot for deep results and one for shallow ones, and a new result always takes its slot. So the
 * many shallow results never push out the few costly ones, and what was there before makes no difference, which lets
 * {@link #forget} change a salt instead of wiping megabytes for every match.
 */
public final class TranspositionTable {
    public static final int MISS = -1;

    /** The position is worth at least the stored value. An exact value is both bounds. */
    public static final int LOWER = 1;

    public static final int UPPER = 2;

    /** No heuristic went into the value, so it holds at any depth. */
    public static final int PROVEN = 4;

    /** An entry is the value's bits, and a word of check bits, depth, best move and flags. */
    private static final int ENTRY_WORDS = 2;

    private static final int BUCKET_WORDS = 2 * ENTRY_WORDS;
    public static final int BUCKET_BYTES = BUCKET_WORDS * Long.BYTES;

    private static final int DEEP = 5;
    private static final int FLAG_BITS = 3;
    private static final int FIELD_MASK = 0xFF;
    private static final int DEPTH_SHIFT = FLAG_BITS + Byte.SIZE;
    private static final int CHECK_SHIFT = DEPTH_SHIFT + Byte.SIZE;

    private final long[] words;
    private final int bucketMask;
    private long salt;

    /** Takes at most this many bytes, which must be at least {@link #BUCKET_BYTES}. */
    public TranspositionTable(long bytes) {
        int buckets = Integer.highestOneBit((int) (bytes / BUCKET_BYTES));
        words = new long[buckets * BUCKET_WORDS];
        bucketMask = buckets - 1;
    }

    public void forget() {
        salt = Hashes.combine(salt, 0);
    }

    /** The entry for a position, or {@link #MISS}. */
    public int find(long key) {
        int deep = bucket(key);
        if ((words[deep] ^ key ^ salt) >>> CHECK_SHIFT == 0) {
            return deep;
        }
        return (words[deep + ENTRY_WORDS] ^ key ^ salt) >>> CHECK_SHIFT == 0 ? deep + ENTRY_WORDS : MISS;
    }

    /** {@code best} is the best move's place among the legal moves, which fits a byte whatever the game's codes. */
    public void store(long key, double value, int flags, int depth, int best) {
        int entry = find(key) == bucket(key) || depth >= DEEP ? bucket(key) : bucket(key) + ENTRY_WORDS;
        long check = (key ^ salt) >>> CHECK_SHIFT << CHECK_SHIFT;
        long facts = ((long) Math.min(depth, FIELD_MASK) << DEPTH_SHIFT) | ((best & FIELD_MASK) << FLAG_BITS) | flags;
        words[entry] = check | facts;
        words[entry + 1] = Double.doubleToRawLongBits(value);
    }

    public double value(int entry) {
        return Double.longBitsToDouble(words[entry + 1]);
    }

    public boolean has(int entry, int flag) {
        return (words[entry] & flag) != 0;
    }

    public int depth(int entry) {
        return (int) (words[entry] >> DEPTH_SHIFT) & FIELD_MASK;
    }

    public int best(int entry) {
        return (int) (words[entry] >> FLAG_BITS) & FIELD_MASK;
    }

    private int bucket(long key) {
        return ((int) key & bucketMask) * BUCKET_WORDS;
    }
}
