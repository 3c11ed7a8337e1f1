package agon.textbook;

import agon.agent.Meter;
import agon.agent.Values;
import agon.game.Evaluator;
import agon.game.Game;

/**
 * Minimax. The searcher is MAX and takes the move of highest value. Every other seat, and chance, is MIN and takes the
 * move of lowest value. With three seats or more, this is known as the paranoid search.
 */
final class Minimax extends TextbookSearch {
    Minimax(Game game, Evaluator evaluator, Meter meter) {
        super(game, evaluator, meter);
    }

    @Override
    double rootValue(int depth) {
        return value(depth);
    }

    private double value(int depth) {
        if (isTerminal()) {
            return utility();
        }
        if (depth == 0) {
            return evaluate(searcher);
        }
        return state.seat() == searcher ? maxValue(depth) : minValue(depth);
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

    /** A forced win needs no deeper search. */
    @Override
    public boolean isFinal(double value) {
        return value > Values.DECIDED || super.isFinal(value);
    }
}
