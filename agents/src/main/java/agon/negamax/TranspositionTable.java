package agon.negamax;

import agon.agent.Values;
import agon.game.Game;
import agon.game.Hashes;
import agon.game.State;
import agon.search.PositionKeys;

/**
 * What a search found out about positions that it may meet again by another order of moves.
 *
 * <p>A bucket has a slot for deep results and one for shallow ones, and a new result always takes its slot. So the
 * many shallow results never push out the few costly ones. And since old contents never affect what is stored, {@link
 * #forget} can change a salt instead of wiping megabytes for every match.
 */
final class TranspositionTable {
    static final int MISS = -1;

    // An entry's flags. An exact value is both bounds, and a proven one used no heuristic, so it holds at any depth.
    private static final int LOWER_BOUND = 1;
    private static final int UPPER_BOUND = 2;
    private static final int PROVEN = 4;

    // An entry is a word of check bits, depth, best move and flags, and then a word for the value.
    private static final int ENTRY_WORDS = 2;
    private static final int BUCKET_WORDS = 2 * ENTRY_WORDS;
    private static final int FIELD_MASK = 0xFF;
    private static final int BEST_SHIFT = 3;
    private static final int DEPTH_SHIFT = BEST_SHIFT + Byte.SIZE;
    private static final int CHECK_SHIFT = DEPTH_SHIFT + Byte.SIZE;

    /** A shallower search takes about as long as hashing its position and waiting for the table. */
    private static final int LEAST_DEPTH = 3;

    private static final int DEEP = 5;

    /** Below a symmetric root, mirror images are common only in the first plies. */
    private static final int SYMMETRIC_PLIES = 2;

    private final Game game;
    private final int leastDepth;

    /** A deeper result is better, but it isn't minimax's value at the depth that was asked for. */
    private final boolean needsExactDepth;

    private final long[] words;
    private final int bucketMask;
    private long salt = Hashes.combine(0, 0);
    private long viewpoint;
    private int symmetricPlies;

    TranspositionTable(IdSettings settings) {
        game = settings.game();
        needsExactDepth = settings.limits().hasDepth();
        boolean enabled = settings.uses(Technique.TABLE);
        leastDepth = enabled ? LEAST_DEPTH : Integer.MAX_VALUE;
        int buckets = enabled ? Integer.highestOneBit((int) (settings.tableBytes() / Long.BYTES / BUCKET_WORDS)) : 0;
        words = new long[buckets * BUCKET_WORDS];
        bucketMask = buckets - 1;
    }

    void forget() {
        salt = Hashes.combine(salt, 0);
    }

    /** A formula need not be zero-sum, so values found for one seat are kept apart from those for the other. */
    void begin(int seat, boolean isSymmetric) {
        viewpoint = Hashes.mix(seat);
        symmetricPlies = isSymmetric ? SYMMETRIC_PLIES : 0;
    }

    long key(State state, int depth, int ply) {
        if (depth < leastDepth) {
            return 0;
        }
        return (ply <= symmetricPlies ? PositionKeys.canonical(game, state) : PositionKeys.of(game, state)) ^ viewpoint;
    }

    /** The entry for a position, or {@link #MISS}. */
    int find(long key, int depth) {
        if (depth < leastDepth) {
            return MISS;
        }
        int deep = bucket(key);
        return holds(deep, key) ? deep : holds(deep + ENTRY_WORDS, key) ? deep + ENTRY_WORDS : MISS;
    }

    /** Whether an entry can replace a search. A value inside the window can't, since the best line would end there. */
    boolean cutsOff(int entry, int depth, double alpha, double beta, int ply) {
        if (entry == MISS) {
            return false;
        }
        int searched = (int) (words[entry] >> DEPTH_SHIFT) & FIELD_MASK;
        boolean deepEnough = needsExactDepth ? searched == depth : searched >= depth || isProven(entry);
        double value = value(entry, ply);
        return deepEnough
                && ((value >= beta && has(entry, LOWER_BOUND)) || (value <= alpha && has(entry, UPPER_BOUND)));
    }

    double value(int entry, int ply) {
        return Values.deeper(Double.longBitsToDouble(words[entry + 1]), -ply);
    }

    boolean isProven(int entry) {
        return has(entry, PROVEN);
    }

    /** The index among the legal moves of the one that was best, or {@link #MISS}. It fits a byte in most games. */
    int best(int entry) {
        return entry == MISS ? MISS : (int) (words[entry] >> BEST_SHIFT) & FIELD_MASK;
    }

    /** Stores the result of a search that had this window. */
    void store(long key, double value, double alpha, double beta, boolean proven, int depth, int best, int ply) {
        if (depth < leastDepth) {
            return;
        }
        int entry = depth >= DEEP || holds(bucket(key), key) ? bucket(key) : bucket(key) + ENTRY_WORDS;
        int flags = (value > alpha ? LOWER_BOUND : 0) | (value < beta ? UPPER_BOUND : 0) | (proven ? PROVEN : 0);
        long check = (key ^ salt) >>> CHECK_SHIFT << CHECK_SHIFT;
        words[entry] = check
                | ((long) Math.min(depth, FIELD_MASK) << DEPTH_SHIFT)
                | ((best & FIELD_MASK) << BEST_SHIFT)
                | flags;
        words[entry + 1] = Double.doubleToRawLongBits(Values.deeper(value, ply));
    }

    private boolean holds(int entry, long key) {
        return (words[entry] ^ key ^ salt) >>> CHECK_SHIFT == 0;
    }

    private boolean has(int entry, int flag) {
        return (words[entry] & flag) != 0;
    }

    private int bucket(long key) {
        return ((int) key & bucketMask) * BUCKET_WORDS;
    }
}
