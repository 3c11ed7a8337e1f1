package agon.negamax;

import agon.game.MovePolicy;
import agon.game.State;

/** The moves that a policy lists for one position, handed out likeliest first. Few are tried, so they are not sorted. */
final class LikelyMoves {
    private static final int TRIED = Integer.MAX_VALUE;

    private final int[] moves;
    private final int[] surprises;

    /** Each move's surprise above its index, so that one pass without branches finds the likeliest and where it is. */
    private final int[] ranks;

    private final int indexBits;
    private int count;

    LikelyMoves(int moveCodes) {
        moves = new int[moveCodes];
        surprises = new int[moveCodes];
        ranks = new int[moveCodes];
        indexBits = Integer.SIZE - Integer.numberOfLeadingZeros(moveCodes);
    }

    void list(MovePolicy policy, State state) {
        count = policy.likelyMoves(state, moves, surprises, 0);
        for (int i = 0; i < count; i++) {
            ranks[i] = (Math.min(surprises[i], TRIED >> indexBits) << indexBits) | i;
        }
    }

    /** Takes the table's best move, of which it has only the lowest byte, or a negative number. */
    void putFirst(int tableMove) {
        for (int i = 0; i < count && tableMove >= 0; i++) {
            if ((moves[i] & 0xFF) == tableMove) {
                ranks[i] = Integer.MIN_VALUE | i;
                return;
            }
        }
    }

    int count() {
        return count;
    }

    /** The index of the move to try next. */
    int next() {
        int least = TRIED;
        for (int i = 0; i < count; i++) {
            least = Math.min(least, ranks[i]);
        }
        int index = least & ((1 << indexBits) - 1);
        ranks[index] = TRIED;
        return index;
    }

    int move(int index) {
        return moves[index];
    }

    int surprise(int index) {
        return surprises[index];
    }
}
