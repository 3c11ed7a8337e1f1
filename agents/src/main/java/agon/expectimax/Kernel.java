package agon.expectimax;

import agon.agent.Meter;
import agon.game.Evaluator;
import agon.game.State;

/**
 * An evaluator of a one-seat game that can judge the search's last layer in one call. Nearly all of a tree is that
 * layer, and an evaluator that knows the game can do it without playing and undoing each move.
 */
public interface Kernel extends Evaluator {
    /** Tells it where a search starts. All the positions of that search must then be judged on one scale. */
    default void begin(State root) {}

    /** What a finished match is worth on this evaluator's scale, and so how much a risk of it weighs. */
    double end(State over);

    /** Whether its values depend on the points earned, and not on the position alone. */
    boolean countsPoints();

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
