package agon.deepening;

import static agon.table.TranspositionTable.LOWER;
import static agon.table.TranspositionTable.MISS;
import static agon.table.TranspositionTable.PROVEN;
import static agon.table.TranspositionTable.UPPER;

import agon.agent.Values;
import agon.game.Game;
import agon.game.Hashes;
import agon.game.Scoring;
import agon.game.State;
import agon.table.TranspositionTable;

/** Decides what goes into the table, under which key, and when an entry can stand in for a search. */
final class Memory {
    /** Mirror images of a symmetric root's descendants are common only this near to it. */
    private static final int SYMMETRIC_PLIES = 2;

    /** A search this shallow takes about as long as hashing its position and waiting for the table. */
    private static final int NOT_WORTH_KEEPING = 2;

    private final Game game;
    private final TranspositionTable table;
    private final boolean enabled;
    private final boolean earnsPoints;

    /** A deeper result is better, but it isn't minimax's value at the depth that was asked for. */
    private final boolean exactDepth;

    private long viewpoint;
    private int symmetricPlies;

    Memory(Setup setup) {
        game = setup.game();
        enabled = setup.uses(Technique.TABLE);
        table = new TranspositionTable(enabled ? setup.tableBytes() : TranspositionTable.BUCKET_BYTES);
        earnsPoints = game.traits().scoring() == Scoring.POINTS;
        exactDepth = setup.limits().hasDepth();
    }

    void forget() {
        table.forget();
    }

    /** A formula need not be zero-sum, so values found for one seat are kept apart from those for the other. */
    void begin(int seat, boolean symmetric) {
        viewpoint = Hashes.mix(seat);
        symmetricPlies = symmetric ? SYMMETRIC_PLIES : 0;
    }

    long key(State state, int depth, int ply) {
        if (!keeps(depth)) {
            return 0;
        }
        long key = (ply <= symmetricPlies ? game.canonicalKey(state) : state.key()) ^ viewpoint;
        return earnsPoints ? Hashes.combine(key, (long) state.score(0)) : key;
    }

    int find(long key, int depth) {
        return keeps(depth) ? table.find(key) : MISS;
    }

    /** An exact value inside the window is searched again, which keeps the best line whole. */
    boolean settles(int entry, int depth, double alpha, double beta, int ply) {
        if (entry == MISS) {
            return false;
        }
        boolean deepEnough = exactDepth ? table.depth(entry) == depth : table.depth(entry) >= depth || isProven(entry);
        double value = value(entry, ply);
        return deepEnough
                && ((value >= beta && table.has(entry, LOWER)) || (value <= alpha && table.has(entry, UPPER)));
    }

    double value(int entry, int ply) {
        return Values.deeper(table.value(entry), -ply);
    }

    boolean isProven(int entry) {
        return table.has(entry, PROVEN);
    }

    /** The place among the legal moves of the one that was best, or {@link TranspositionTable#MISS}. */
    int best(int entry) {
        return entry == MISS ? MISS : table.best(entry);
    }

    void store(long key, double value, double alpha, double beta, boolean proven, int depth, int best, int ply) {
        int flags = (value > alpha ? LOWER : 0) | (value < beta ? UPPER : 0) | (proven ? PROVEN : 0);
        if (keeps(depth)) {
            table.store(key, Values.deeper(value, ply), flags, depth, best);
        }
    }

    private boolean keeps(int depth) {
        return enabled && depth > NOT_WORTH_KEEPING;
    }
}
