package agon.textbook;

import agon.agent.Meter;
import agon.game.Evaluator;
import agon.game.Game;
import agon.game.State;

/**
 * Expectimax, which with an opponent is also called expectiminimax. It is {@link Minimax}, except that a position in
 * which chance moves is worth the mean of its outcomes. Depth counts decisions, and not the moves of chance.
 */
final class Expectimax extends TextbookSearch {
    Expectimax(Game game, Evaluator evaluator, Meter meter) {
        super(game, evaluator, meter);
    }

    @Override
    double rootValue(int depth) {
        return value(depth);
    }

    private double value(int depth) {
        if (isTerminal()) {
            return values.endForMean(state, searcher, ply, evaluator);
        }
        if (depth <= 0 && canEvaluate()) {
            return evaluate(searcher);
        }
        if (state.seat() == State.CHANCE) {
            return expectedValue(depth);
        }
        return state.seat() == searcher ? maxValue(depth) : minValue(depth);
    }

    private double expectedValue(int depth) {
        double mean = 0;
        for (int outcome : moves()) {
            double probability = state.probability(outcome);
            play(outcome);
            double value = value(depth);
            undo(value);
            mean += probability * value;
        }
        return mean;
    }

    private double maxValue(int depth) {
        double best = -INFINITY;
        for (int move : moves()) {
            play(move);
            double value = value(depth - 1);
            undo(value);
            if (value > best) {
                best = value;
                markBest(move);
            }
        }
        return best;
    }

    private double minValue(int depth) {
        double best = INFINITY;
        for (int move : moves()) {
            play(move);
            double value = value(depth - 1);
            undo(value);
            if (value < best) {
                best = value;
                markBest(move);
            }
        }
        return best;
    }

    /** Values compare only if every line stops on the same side of chance, and the game says which side. */
    private boolean canEvaluate() {
        return (state.seat() == State.CHANCE) == game.conventions().evaluatesBeforeChance();
    }
}
