package agon.expectimax;

import agon.game.State;

/** What {@link PrunedExpectimax} keeps for one ply of its line: at chance, the bounds of each outcome. */
final class Frame {
    final double[] probabilities;
    final double[] atLeast;
    final double[] atMost;

    /** The move that was last best at this ply, which is likely to be so again. */
    int killer = State.NO_MOVE;

    Frame(int moveCodes) {
        probabilities = new double[moveCodes];
        atLeast = new double[moveCodes];
        atMost = new double[moveCodes];
    }

    /** In the order that {@link FastExpectimax} adds in, so that the two agree to the last bit. */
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
