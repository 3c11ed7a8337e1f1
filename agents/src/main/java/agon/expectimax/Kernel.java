package agon.expectimax;

import agon.agent.Meter;
import agon.game.Evaluator;
import agon.game.State;

/**
 * An evaluator that can search the last layer of expectimax in one call, in a game of one seat that {@linkplain
 * agon.game.Conventions#evaluatesBeforeChance evaluates before chance}. Nearly all of a tree is that layer, and an
 * evaluator that knows the game can do it without playing and undoing each move.
 *
 * <p>It is only a shortcut: values and node counts must be exactly those of the search without it.
 */
public interface Kernel extends Evaluator {
    /** Whether {@link #lastLayer} can take this state. If not, the search plays the moves itself. */
    boolean covers(State chance);

    /** The probability of the likeliest outcome. */
    double likeliest(State chance);

    /**
     * Adds up, for some outcomes of chance, the probability times the value of the best move that follows. It adds from
     * the last outcome to the first, as the search does, so that the rounding is the same.
     *
     * @param threshold an outcome is included if its probability times {@code likelihood} is less than this
     */
    double lastLayer(State chance, double likelihood, double threshold, Meter meter);
}
