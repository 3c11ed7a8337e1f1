package agon.puzzle;

import agon.game.State;
import java.math.BigDecimal;
import java.math.MathContext;

/** A state of a puzzle whose moves differ in cost, as the roads on a map do. In other puzzles every move costs 1. */
public interface MoveCosts {
    /** The cost of a legal move in this position. It is finite and not negative. */
    double cost(int move);

    /** How many more moves the puzzle allows, where it ends unsolved after a limit that is no part of its key. */
    default int movesLeft() {
        return Integer.MAX_VALUE;
    }

    /** The cost of a legal move in any puzzle. */
    static double of(State state, int move) {
        return state instanceof MoveCosts costs ? costs.cost(move) : 1;
    }

    /** Keeps 12 digits of a sum of costs, so that the order in which they were added makes no difference. */
    static double rounded(double sum) {
        return Double.isFinite(sum)
                ? new BigDecimal(sum).round(new MathContext(12)).doubleValue()
                : sum;
    }
}
