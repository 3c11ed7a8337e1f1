package agon.negamax;

import agon.agent.Values;
import agon.game.Game;
import agon.game.Hashes;
import agon.game.State;
import agon.game.Tactics;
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

    /** The first word is mixed with the second, so an entry that two threads wrote at once fails its check. */
    private static final long SCRAMBLER = 0x9E3779B97F4A7C15L;

    /** A shallower search takes about as long as hashing its position and waiting for the table. */
    private static final int LEAST_DEPTH = 3;

    /** A search to an exact depth can use only transpositions at that depth, so where those are rare the table pays later. */
    private static final int LEAST_DEPTH_IF_RARE = 7;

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

    // The entry that was last looked at.
    private boolean isFound;
    private long fields;
    private long valueBits;

    /** Each thread has a table of its own on the same {@link #allocate words}. */
    TranspositionTable(IdSettings settings, Tactics tactics, long[] words) {
        this.words = words;
        game = settings.game();
        needsExactDepth = settings.limits().hasDepth();
        int worthwhile = needsExactDepth && !tactics.transposesOften() ? LEAST_DEPTH_IF_RARE : LEAST_DEPTH;
        leastDepth = settings.uses(Technique.TABLE) ? worthwhile : Integer.MAX_VALUE;
        bucketMask = words.length / BUCKET_WORDS - 1;
    }

    static long[] allocate(IdSettings settings) {
        return new long
                [settings.uses(Technique.TABLE)
                        ? Integer.highestOneBit((int) (settings.tableBytes() / Long.BYTES))
                        : 0];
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

    /** Looks a position up, for the next four methods to read. */
    void find(long key, int depth) {
        isFound = depth >= leastDepth && (load(bucket(key), key) || load(bucket(key) + ENTRY_WORDS, key));
    }

    /** Whether the entry can replace a search. A value inside the window can't, since the best line would end there. */
    boolean cutsOff(int depth, double alpha, double beta, int ply) {
        if (!isFound) {
            return false;
        }
        int searched = (int) (fields >> DEPTH_SHIFT) & FIELD_MASK;
        boolean deepEnough = needsExactDepth ? searched == depth : searched >= depth || isProven();
        double value = value(ply);
        return deepEnough && ((value >= beta && has(LOWER_BOUND)) || (value <= alpha && has(UPPER_BOUND)));
    }

    double value(int ply) {
        return Values.deeper(Double.longBitsToDouble(valueBits), -ply);
    }

    boolean isProven() {
        return has(PROVEN);
    }

    /**
     * The lowest byte of what was stored for the best move, or {@link #MISS}. The full-width search stores its index
     * among the legal moves, which fits a byte in most games. The selective one stores the move, since a policy may list
     * the moves of a position in another order when it is reached by another path.
     */
    int best() {
        return isFound ? (int) (fields >> BEST_SHIFT) & FIELD_MASK : MISS;
    }

    /** Stores the result of a search that had this window. */
    void store(long key, double value, double alpha, double beta, boolean proven, int depth, int best, int ply) {
        if (depth < leastDepth) {
            return;
        }
        int entry = depth >= DEEP || load(bucket(key), key) ? bucket(key) : bucket(key) + ENTRY_WORDS;
        int flags = (value > alpha ? LOWER_BOUND : 0) | (value < beta ? UPPER_BOUND : 0) | (proven ? PROVEN : 0);
        long check = (key ^ salt) >>> CHECK_SHIFT << CHECK_SHIFT;
        long bits = Double.doubleToRawLongBits(Values.deeper(value, ply));
        long packed = check
                | ((long) Math.min(depth, FIELD_MASK) << DEPTH_SHIFT)
                | ((best & FIELD_MASK) << BEST_SHIFT)
                | flags;
        words[entry] = packed ^ (bits * SCRAMBLER);
        words[entry + 1] = bits;
    }

    /** Copies an entry, since another thread may overwrite it, and tells whether it is this key's. */
    private boolean load(int entry, long key) {
        valueBits = words[entry + 1];
        fields = words[entry] ^ (valueBits * SCRAMBLER);
        return (fields ^ key ^ salt) >>> CHECK_SHIFT == 0;
    }

    private boolean has(int flag) {
        return (fields & flag) != 0;
    }

    private int bucket(long key) {
        return ((int) key & bucketMask) * BUCKET_WORDS;
    }
}
