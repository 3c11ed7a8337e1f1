package agon.solve;

import agon.game.ExactKeys;
import agon.game.Hashes;
import java.util.Arrays;

/**
 * Facts proved about positions, under their whole keys, so that a hit is never wrong.
 *
 * <p>The table starts small and grows up to its limit, and then new facts replace old ones. It is split into segments
 * that each grow and lock by themselves, so threads rarely wait and growing needs little spare memory.
 */
final class ProofTable {
    /** The number of {@link Fact#UNKNOWN}, which marks an empty slot. */
    private static final int NOTHING = 0;

    private static final int SEGMENT_BITS = 6;
    private static final int SLOTS = 4;
    private static final int FIRST_BUCKETS = 16;
    private static final int FACT_SHIFT = Long.SIZE - ExactKeys.SPARE_BITS;
    private static final long KEY_MASK = (1L << FACT_SHIFT) - 1;

    /** Keeps a segment within the largest array. */
    private static final int MOST_WORDS = 1 << 30;

    private final int words;
    private final int mostBuckets;
    private final boolean shared;
    private final Segment[] segments = new Segment[1 << SEGMENT_BITS];

    /** Only a table that is {@code shared} between threads pays for locks. */
    ProofTable(int words, long bytes, boolean shared) {
        this.words = words;
        this.shared = shared;
        long wordsEach = Math.min(bytes / Long.BYTES / segments.length, MOST_WORDS);
        mostBuckets = Integer.highestOneBit(Math.max(FIRST_BUCKETS, (int) wordsEach / (SLOTS * words)));
        clear();
    }

    void clear() {
        Arrays.setAll(segments, i -> new Segment());
    }

    Fact get(long[] key) {
        long hash = hash(key, 0);
        Segment segment = segments[(int) (hash >>> -SEGMENT_BITS)];
        if (!shared) {
            return segment.get(key, hash);
        }
        synchronized (segment) {
            return segment.get(key, hash);
        }
    }

    /** {@code work} is how many positions the proof took. */
    void put(long[] key, Fact fact, long work) {
        long hash = hash(key, 0);
        Segment segment = segments[(int) (hash >>> -SEGMENT_BITS)];
        if (!shared) {
            segment.put(key, hash, fact, work);
            return;
        }
        synchronized (segment) {
            segment.put(key, hash, fact, work);
        }
    }

    private long hash(long[] key, int from) {
        long hash = Hashes.mix(key[from + words - 1] & KEY_MASK);
        for (int i = 0; i < words - 1; i++) {
            hash = Hashes.mix(hash + key[from + i]);
        }
        return hash;
    }

    /** Buckets of a few slots. A slot is a key with its fact in the spare bits, or zeros. */
    private final class Segment {
        private int buckets = FIRST_BUCKETS;
        private long[] slots = new long[buckets * SLOTS * words];
        private int filled;

        Fact get(long[] key, long hash) {
            int slot = find(key, 0, hash);
            return slot < 0 ? Fact.UNKNOWN : Fact.numbered(fact(slots, slot));
        }

        void put(long[] key, long hash, Fact fact, long work) {
            if (filled > buckets * SLOTS / 2 && buckets < mostBuckets) {
                grow();
            }
            int slot = find(key, 0, hash);
            if (slot < 0) {
                // In a full bucket each slot is for proofs of one size, so cheap proofs can't push out costly ones.
                int order = (Long.SIZE - Long.numberOfLeadingZeros(work)) / 4;
                slot = bucket(hash) + Math.min(order, SLOTS - 1) * words;
            }
            filled += fact(slots, slot) == NOTHING ? 1 : 0;
            System.arraycopy(key, 0, slots, slot, words);
            slots[slot + words - 1] |= (long) fact.number() << FACT_SHIFT;
        }

        /** The key's slot, else the first empty one, else -1. */
        private int find(long[] key, int from, long hash) {
            int first = bucket(hash);
            for (int slot = first; slot < first + SLOTS * words; slot += words) {
                long difference = (slots[slot + words - 1] ^ key[from + words - 1]) & KEY_MASK;
                for (int i = 0; i < words - 1; i++) {
                    difference |= slots[slot + i] ^ key[from + i];
                }
                if (difference == 0 || fact(slots, slot) == NOTHING) {
                    return slot;
                }
            }
            return -1;
        }

        /** Each bucket splits in two, so every slot finds room. */
        private void grow() {
            long[] old = slots;
            buckets *= 2;
            slots = new long[2 * old.length];
            for (int slot = 0; slot < old.length; slot += words) {
                if (fact(old, slot) != NOTHING) {
                    System.arraycopy(old, slot, slots, find(old, slot, hash(old, slot)), words);
                }
            }
        }

        private int bucket(long hash) {
            return ((int) hash & (buckets - 1)) * SLOTS * words;
        }

        private int fact(long[] array, int slot) {
            return (int) (array[slot + words - 1] >>> FACT_SHIFT);
        }
    }
}
