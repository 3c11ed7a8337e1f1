package agon.negamax;

import agon.agent.Limits;
import agon.game.State;
import agon.game.Tactics;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The moves of every position on the path being searched, handed out best first. Most positions are refuted by their
 * first move, so the rest are scored only when a second is asked for, and never fully sorted.
 */
final class MoveOrder {
    private static final int TRIED = Integer.MIN_VALUE;
    private static final int POSTPONED = TRIED + 1;
    private static final int KILLER = Integer.MAX_VALUE;
    private static final int HISTORY_LIMIT = 1 << 14;

    // Asking the game's tactics pays only where there are many moves, each with a large tree below it.
    private static final int LEAST_RATED_DEPTH = 6;
    private static final int LEAST_RATED_MOVES = 9;

    /** How much history one point of the game's ordering score is worth. */
    private static final int HISTORY_PER_POINT = 500;

    private static final int MOST_POINTS = 1 << 20;

    /** Moves with larger codes share their histories. */
    private static final int HISTORY_SIZE = 512;

    private final boolean usesKillers;
    private final boolean usesHistory;
    private final @Nullable Tactics tactics;
    private final int mostMoves;

    private final int[] killers = new int[Limits.MAX_DEPTH + 1];
    private final int[] history = new int[2 * HISTORY_SIZE];

    /** Where the moves of each ply start, and so where those of the ply before end. */
    private final int[] starts = new int[Limits.MAX_DEPTH + 2];

    private int[] moves = new int[0];
    private int[] scores = new int[0];

    MoveOrder(IdSettings settings, Tactics tactics) {
        // Their order makes a tree small, but it loses matches where late moves are reduced.
        this.tactics = settings.limits().hasDepth() ? tactics : null;
        usesKillers = settings.uses(Technique.KILLERS);
        usesHistory = settings.uses(Technique.HISTORY);
        mostMoves = settings.game().traits().moveCodes();
        forget();
    }

    void forget() {
        Arrays.fill(killers, State.NO_MOVE);
        Arrays.fill(history, 0);
    }

    /** Lists the moves, and returns how many there are. */
    int generate(State state, int ply) {
        int from = starts[ply];
        if (from + mostMoves > moves.length) {
            moves = Arrays.copyOf(moves, 2 * (from + mostMoves));
            scores = Arrays.copyOf(scores, moves.length);
        }
        starts[ply + 1] = state.moves(moves, from);
        return starts[ply + 1] - from;
    }

    /** The move with this index in the ply's list. */
    int move(int ply, int index) {
        return moves[starts[ply] + index];
    }

    /** The move that last refuted a position at this ply, or {@link State#NO_MOVE}. */
    int killer(int ply) {
        return killers[ply];
    }

    /**
     * The index of the move to try next.
     *
     * @param order how many have been tried
     * @param tableMove the index of the table's best move, or a negative number
     */
    int next(State state, int depth, int ply, int order, int tableMove) {
        int from = starts[ply];
        int end = starts[ply + 1];
        boolean known = tableMove >= 0 && tableMove < end - from;
        if (known && order == 0) {
            return tableMove;
        }
        if (order == (known ? 1 : 0)) {
            score(state, depth, ply);
            if (known) {
                scores[from + tableMove] = TRIED;
            }
        }
        // Two passes without branches on scores beat one pass that the processor can't predict.
        int highest = TRIED;
        for (int i = from; i < end; i++) {
            highest = Math.max(highest, scores[i]);
        }
        int best = from;
        while (scores[best] != highest) {
            best++;
        }
        scores[best] = TRIED;
        return best - from;
    }

    /** Hands a move that {@link #next} has just given out once more, after all the others. */
    void postpone(int ply, int index) {
        scores[starts[ply] + index] = POSTPONED;
    }

    /** The index of the first untried move after this one, once {@link #next} has handed out at least two. */
    int nextInList(int ply, int after) {
        int from = starts[ply];
        int index = after + 1;
        while (scores[from + index] == TRIED) {
            index++;
        }
        return index;
    }

    void noteKiller(int ply, int move) {
        if (usesKillers) {
            killers[ply] = move;
        }
    }

    /** Moves the move's history score part of the way to its limit, so that old results fade. */
    void noteResult(int seat, int move, int depth, boolean refuted) {
        if (usesHistory) {
            int slot = slot(seat, move);
            int step = Math.min(16 * depth * depth, HISTORY_LIMIT / 4);
            history[slot] += (refuted ? step : -step) - history[slot] * step / HISTORY_LIMIT;
        }
    }

    private void score(State state, int depth, int ply) {
        int from = starts[ply];
        int end = starts[ply + 1];
        int seat = state.seat();
        if (tactics != null && depth >= LEAST_RATED_DEPTH && end - from >= LEAST_RATED_MOVES) {
            for (int i = from; i < end; i++) {
                int points = Math.max(-MOST_POINTS, Math.min(MOST_POINTS, tactics.orderingScore(state, moves[i])));
                scores[i] = HISTORY_PER_POINT * points
                        + history[slot(seat, moves[i])]
                        + (moves[i] == killers[ply] ? HISTORY_LIMIT / 4 : 0);
            }
            return;
        }
        for (int i = from; i < end; i++) {
            scores[i] = moves[i] == killers[ply] ? KILLER : history[slot(seat, moves[i])];
        }
    }

    private static int slot(int seat, int move) {
        return seat * HISTORY_SIZE + (move & (HISTORY_SIZE - 1));
    }
}
