package agon.textbook;

import agon.agent.Meter;
import agon.agent.Values;
import agon.game.Evaluator;
import agon.game.Game;
import agon.trace.Tracer;

/**
 * Alpha-beta that counts all wins as equal, as the books do, so that it prunes exactly what they show. Such a player
 * might put off a win for ever, so after proving a result it looks again for the quickest win or the longest defence.
 */
final class EqualWinsAlphaBeta extends AlphaBeta {
    private boolean isSecondLook;
    private double firstValue;

    EqualWinsAlphaBeta(Game game, Evaluator evaluator, Meter meter) {
        super(game, evaluator, meter);
    }

    @Override
    double rootValue(int depth) {
        isSecondLook = false;
        firstValue = super.rootValue(depth);
        return Values.isDecided(firstValue) && !meter.stopped() ? lookAgain(depth) : firstValue;
    }

    /** The books have no second look, so it is neither traced nor counted. */
    private double lookAgain(int depth) {
        Tracer paused = tracer;
        long counted = meter.nodes();
        tracer = null;
        isSecondLook = true;
        double value =
                firstValue > 0 ? value(depth, Values.DECIDED, INFINITY) : value(depth, -INFINITY, -Values.DECIDED);
        tracer = paused;
        meter.add(counted - meter.nodes());
        return value;
    }

    @Override
    double utility() {
        return values.end(state, searcher, isSecondLook ? ply : 0);
    }

    @Override
    public double[] tracedAtRoot(double value) {
        return new double[] {firstValue};
    }
}
