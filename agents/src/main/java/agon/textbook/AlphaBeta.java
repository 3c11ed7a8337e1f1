package agon.textbook;

import agon.agent.Meter;
import agon.agent.Values;
import agon.game.Evaluator;
import agon.game.Game;

/**
 * {@link Minimax} with alpha-beta pruning, which finds the same value and move in fewer nodes.
 *
 * <p>Alpha is the most that MAX is already sure of on the path to a position, and beta is the least that MIN is sure of.
 * Once they meet, one of the two would avoid the position, so its remaining moves can't matter.
 */
class AlphaBeta extends TextbookSearch {
    AlphaBeta(Game game, Evaluator evaluator, Meter meter) {
        super(game, evaluator, meter);
    }

    @Override
    double rootValue(int depth) {
        return value(depth, -INFINITY, INFINITY);
    }

    /** A result of at most alpha is only an upper bound, and a result of at least beta is only a lower bound. */
    final double value(int depth, double alpha, double beta) {
        if (isTerminal()) {
            return utility();
        }
        if (depth == 0) {
            return evaluate(searcher);
        }
        return state.seat() == searcher ? maxValue(depth, alpha, beta) : minValue(depth, alpha, beta);
    }

    private double maxValue(int depth, double alpha, double beta) {
        double best = -INFINITY;
        for (int move : moves()) {
            play(move, alpha, beta);
            double value = value(depth - 1, alpha, beta);
            undo(value);
            if (value > best) {
                best = value;
                markBest(move);
                alpha = Math.max(alpha, best);
            }
            if (alpha >= beta) break; // beta cut-off
        }
        return best;
    }

    private double minValue(int depth, double alpha, double beta) {
        double best = INFINITY;
        for (int move : moves()) {
            play(move, alpha, beta);
            double value = value(depth - 1, alpha, beta);
            undo(value);
            if (value < best) {
                best = value;
                markBest(move);
                beta = Math.min(beta, best);
            }
            if (alpha >= beta) break; // alpha cut-off
        }
        return best;
    }

    /** A forced win needs no deeper search. */
    @Override
    public boolean isFinal(double value) {
        return value > Values.DECIDED || super.isFinal(value);
    }
}
