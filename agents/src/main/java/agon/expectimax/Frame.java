package agon.expectimax;

import agon.game.State;

/** What {@link PrunedExpectimax} keeps for one ply of its line: the moves, and at chance the bounds of each. */
final class Frame {
    final int[] moves;
    final double[] probabilities;
    final double[] atLeast;
    final double[] atMost;

    /** The move that was last best at this ply, which is likely to be so again. */
    int killer = State.NO_MOVE;

    Frame(int moveCodes) {
        moves = new int[moveCodes];
        probabilities = new double[moveCodes];
        atLeast = new double[moveCodes];
        atMost = new double[moveCodes];
    }

    /** Lists the legal moves, with {@code first} in front if it is one of them, and counts them. */
    int list(State state, int first) {
        int count = state.moves(moves, 0);
        for (int i = 1; i < count; i++) {
            if (moves[i] == first) {
                moves[i] = moves[0];
                moves[0] = first;
            }
        }
        return count;
    }

    /** In the order that {@link Expectimax} adds in, so that the two agree to the last bit. */
    double mean(double[] values, int count) {
        double sum = 0;
        for (int i = count - 1; i >= 0; i--) {
            sum += probabilities[i] * values[i];
        }
        return sum;
    }

    /** The most probable outcome whose value isn't yet known exactly, or -1. */
    int likeliestOpen(int count) {
        int found = -1;
        for (int i = 0; i < count; i++) {
            if (atLeast[i] < atMost[i] && (found < 0 || probabilities[i] > probabilities[found])) {
                found = i;
            }
        }
        return found;
    }
}
