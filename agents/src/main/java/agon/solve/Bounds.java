package agon.solve;

import agon.table.ProofTable;

/** What is known of a result, as a {@link ProofTable} fact: a bit for each of loss, draw and win that is ruled out. */
final class Bounds {
    private static final int NOT_LOSS = 1;
    private static final int NOT_DRAW = 2;
    private static final int NOT_WIN = 4;

    private Bounds() {}

    /** Results are -1 for a loss, 0 for a draw and 1 for a win. */
    static int atLeast(int result) {
        return result > 0 ? NOT_LOSS | NOT_DRAW : NOT_LOSS;
    }

    static int atMost(int result) {
        return result < 0 ? NOT_WIN | NOT_DRAW : NOT_WIN;
    }

    static int lower(int fact) {
        return (fact & NOT_LOSS) == 0 ? -1 : (fact & NOT_DRAW) == 0 ? 0 : 1;
    }

    static int upper(int fact) {
        return (fact & NOT_WIN) == 0 ? 1 : (fact & NOT_DRAW) == 0 ? 0 : -1;
    }
}
