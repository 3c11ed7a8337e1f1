package agon.ntuple;

import agon.game.Evaluator;
import agon.game.Game;
import agon.game.Scoring;
import agon.game.State;
import java.util.function.ToDoubleFunction;

/**
 * What the sum of a position's weights means. In a game of points it is the points still to come. In any other game it
 * is the log-odds of a seat's share, and values are counted from an even share, so that a draw is 0 as in any search.
 *
 * @param isOpposed whether seat 1's value is the negative of seat 0's, so that only seat 0's need be learned
 */
record OutputUnit(int seats, boolean hasPoints, boolean isOpposed) {
    /** A point, or 1 in log-odds, is this much in {@link Weights}, since a file rounds away what is far less than 1. */
    static final double SCALE = 1000;

    static OutputUnit of(Game game) {
        boolean hasPoints = game.traits().scoring() == Scoring.POINTS;
        return new OutputUnit(game.seats(), hasPoints, hasPoints ? game.hasAdversary() : game.seats() == 2);
    }

    /** The seats below this number have weights of their own. */
    int learnedSeats() {
        return isOpposed ? 1 : seats;
    }

    /** The value of a finished position. */
    double result(State over, int seat) {
        return hasPoints ? over.score(seat) : over.score(seat) - 1.0 / seats;
    }

    /** The value of an open position whose weights have this sum. */
    double value(State state, int seat, double sum) {
        return hasPoints ? state.score(seat) + sum / SCALE : 1 / (1 + StrictMath.exp(-sum / SCALE)) - 1.0 / seats;
    }

    /** Values any position for any seat, given the sum of the weights at some indices. */
    Evaluator evaluator(BoardInputs inputs, ToDoubleFunction<int[]> sum) {
        return (state, seat) -> {
            int learned = isOpposed ? 0 : seat;
            double value = state.seat() == State.OVER
                    ? result(state, learned)
                    : value(state, learned, sum.applyAsDouble(inputs.indices(state, learned)));
            return seat == learned ? value : -value;
        };
    }
}
