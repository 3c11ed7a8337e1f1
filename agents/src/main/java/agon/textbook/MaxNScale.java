package agon.textbook;

import agon.agent.Values;
import agon.game.Game;
import agon.game.Scoring;
import agon.game.UtilityBounds;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The vectors that {@link MaxN} compares, and the bounds that it prunes by. Pruning needs each entry to be bounded
 * below and their sum above, which no formula promises. So in a game with a winner, the values are turned into shares
 * of 1. In a game of points they stay as they are, and only the game can supply bounds.
 */
final class MaxNScale {
    private static final UtilityBounds SHARES = new UtilityBounds(0, 1, 1);

    /** The least share of a seat that has not lost. */
    private static final double FLOOR = 1e-6;

    /** Small enough that no number of plies outweighs {@link #FLOOR}, and large enough to survive rounding near 1. */
    private static final double PLY = 1e-12;

    private final Game game;
    private final int seats;
    private final boolean usesShares;
    private final boolean prunes;
    private @Nullable UtilityBounds bounds;

    MaxNScale(Game game, boolean prunes) {
        this.game = game;
        this.prunes = prunes;
        seats = game.seats();
        usesShares = game.traits().scoring() == Scoring.SHARES;
    }

    void begin(int depth) {
        if (prunes) {
            bounds =
                    usesShares ? SHARES : game.conventions().boundsWithin(depth).orElse(null);
        }
    }

    /** The most that a seat can get, so many plies below the root. */
    double mostForOne(int ply) {
        return bounds == null ? Double.POSITIVE_INFINITY : usesShares ? win(ply) : bounds.most();
    }

    /** The most that two seats can get together. */
    double mostForTwo() {
        return bounds == null ? Double.POSITIVE_INFINITY : bounds.sum() - (seats - 2) * bounds.least();
    }

    /** A new vector. After the seats' entries, it has one more for the value that is {@link #reported}. */
    double[] filled(double value) {
        double[] vector = new double[seats + 1];
        Arrays.fill(vector, value);
        return vector;
    }

    /** The searcher's value before it was turned into a share, which is what users expect to see. */
    double reported(double[] vector) {
        return vector[seats];
    }

    /** Brings the seats' values onto this scale, in place. */
    double[] convert(double[] vector, int searcher) {
        vector[seats] = vector[searcher];
        if (usesShares) {
            divide(vector);
        }
        return vector;
    }

    /** A winner gets more, and a loser less, than any seat whose result is open. */
    private void divide(double[] vector) {
        double total = 0;
        for (int seat = 0; seat < seats; seat++) {
            total += Values.isDecided(vector[seat]) ? 0 : weight(vector[seat]);
        }
        for (int seat = 0; seat < seats; seat++) {
            double value = vector[seat];
            if (!Values.isDecided(value)) {
                vector[seat] = FLOOR + pot() * (weight(value) / total);
            } else if (value > 0) {
                vector[seat] = win((int) (Values.WIN - value));
            } else {
                vector[seat] = FLOOR * (value + Values.WIN) / Values.WIN;
            }
        }
    }

    private double win(int ply) {
        return pot() + 2 * FLOOR - ply * PLY;
    }

    /** What the open seats divide, which leaves room for every seat's floor and for the winner's lead. */
    private double pot() {
        return 1 - (seats + 2) * FLOOR;
    }

    /** Positive, and rising with the value. For counts of moves it is one more than the count. */
    private static double weight(double value) {
        return value >= 0 ? 1 + value : 1 / (1 - value);
    }
}
