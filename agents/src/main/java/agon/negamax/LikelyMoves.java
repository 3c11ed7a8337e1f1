package agon.negamax;

import agon.game.MovePolicy;
import agon.game.State;

/** The moves that a policy lists for one position, handed out likeliest first. Few are tried, so they are not sorted. */
final class LikelyMoves {
    private final int[] moves;

    /** The negative of each surprise, so that the likeliest move has the highest. */
    private final int[] scores;

    private int count;

    /** The index of a move that comes before the likeliest, or a negative number. */
    private int first;

    private int surprise;

    LikelyMoves(int moveCodes) {
        moves = new int[moveCodes];
        scores = new int[moveCodes];
    }

    void list(MovePolicy policy, State state) {
        count = policy.likelyMoves(state, moves, scores, 0);
        for (int i = 0; i < count; i++) {
            scores[i] = -scores[i];
        }
        first = TranspositionTable.MISS;
    }

    /** Takes the index of the table's best move, or a negative number. */
    void putFirst(int index) {
        first = index;
    }

    int count() {
        return count;
    }

    /** The index of the move to try next. */
    int next() {
        int index = first >= 0 && first < count ? first : MoveOrder.indexOfHighest(scores, 0, count);
        first = TranspositionTable.MISS;
        surprise = -scores[index];
        scores[index] = MoveOrder.TRIED;
        return index;
    }

    int move(int index) {
        return moves[index];
    }

    /** The surprise of the move that was last handed out. */
    int surprise() {
        return surprise;
    }
}
