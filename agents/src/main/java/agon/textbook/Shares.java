package agon.textbook;

import agon.agent.Payoffs;
import agon.agent.Values;

/**
 * Turns the seats' values into shares of 1. Max-n can prune only if the seats' values are bounded below and their sum
 * above, which no formula promises. A winner gets more, and a loser less, than any seat whose result is open.
 */
final class Shares {
    static final Payoffs.Bounds BOUNDS = new Payoffs.Bounds(0, 1, 1);

    /** The least share of a seat that has not lost. */
    private static final double FLOOR = 1e-6;

    /** Small enough that no number of plies outweighs {@link #FLOOR}, and large enough to survive rounding near 1. */
    private static final double PLY = 1e-12;

    private Shares() {}

    /** Replaces the first {@code seats} values. */
    static void divide(double[] values, int seats) {
        double total = 0;
        for (int seat = 0; seat < seats; seat++) {
            total += Values.isDecided(values[seat]) ? 0 : weight(values[seat]);
        }
        for (int seat = 0; seat < seats; seat++) {
            double value = values[seat];
            if (!Values.isDecided(value)) {
                values[seat] = FLOOR + pot(seats) * (weight(value) / total);
            } else {
                values[seat] =
                        value > 0 ? win((int) (Values.WIN - value), seats) : FLOOR * (value + Values.WIN) / Values.WIN;
            }
        }
    }

    static double win(int ply, int seats) {
        return pot(seats) + 2 * FLOOR - ply * PLY;
    }

    private static double pot(int seats) {
        return 1 - (seats + 2) * FLOOR;
    }

    /** Positive, and rising with the value. For counts of moves it is one more than the count. */
    private static double weight(double value) {
        return value >= 0 ? 1 + value : 1 / (1 - value);
    }
}
