package agon.expectimax;

import agon.agent.Meter;
import agon.game.Evaluator;
import agon.game.State;

/**
 * An evaluator of a one-seat game that can judge the search's last layer in one call. Nearly all of a tree is that
 * layer, and an evaluator that knows the game can do it without playing and undoing each move.
 *
 * <p>Its values depend on the position alone, not on the points earned, and a finished match is worth 0.
 */
public interface Kernel extends Evaluator {
    /** Whether {@link #lastLayer} can take this state. If not, the search plays the moves itself. */
    boolean covers(State chance);

    /** The probability of the likeliest outcome. */
    double likeliest(State chance);

    /**
     * For each outcome of chance whose probability is under {@code limit}, adds up that probability times the value of
     * the best move that follows. The positions go on the meter.
     */
    double lastLayer(State chance, double limit, Meter meter);
}
