package agon.textbook;

import agon.agent.Meter;
import agon.game.Evaluator;
import agon.game.Game;
import agon.game.State;
import java.util.Arrays;

/**
 * Max-n. A position is worth a vector with an entry for each seat, and each seat takes the move that is best for its
 * own entry. Chance takes the mean. The pruning is that of Korf (1991), by the bounds that the scale promises.
 */
final class MaxN extends TextbookSearch {
    private final MaxNScale scale;

    /** Reused for every leaf, so whoever keeps it must copy it. */
    private final double[] leaf;

    private double[] rootVector = {};

    MaxN(Game game, Evaluator evaluator, Meter meter, MaxNScale scale) {
        super(game, evaluator, meter);
        this.scale = scale;
        leaf = scale.filled(0);
    }

    @Override
    double rootValue(int depth) {
        scale.begin(depth);
        rootVector = value(depth, searcher, -INFINITY);
        return scale.reported(rootVector);
    }

    /** @param secured what {@code parent}, the seat that moved last, can already get by another move */
    private double[] value(int depth, int parent, double secured) {
        if (state.seat() == State.OVER || depth == 0) {
            return leafValue();
        }
        return state.seat() == State.CHANCE ? expectedValue(depth) : bestValue(depth, parent, secured);
    }

    private double[] bestValue(int depth, int parent, double secured) {
        int seat = state.seat();
        double[] best = scale.filled(-INFINITY);
        for (int move : moves()) {
            play(move);
            double[] vector = value(depth - 1, seat, best[seat]);
            undo(vector);
            if (vector[seat] > best[seat]) {
                best = vector.clone();
                markBest(move);
            }
            // Immediate pruning: no move could give this seat more.
            if (best[seat] >= scale.mostForOne(ply + 1)) break;
            // Shallow pruning: this seat leaves the parent no more than the parent can get elsewhere.
            if (seat != parent && best[seat] >= scale.mostForTwo() - secured) break;
        }
        return best;
    }

    private double[] expectedValue(int depth) {
        double[] mean = scale.filled(0);
        double likeliest = 0;
        for (int outcome : moves()) {
            double probability = state.probability(outcome);
            play(outcome);
            double[] vector = value(depth - 1, State.CHANCE, -INFINITY);
            undo(vector);
            for (int entry = 0; entry < mean.length; entry++) {
                mean[entry] += probability * vector[entry];
            }
            if (probability > likeliest) {
                likeliest = probability;
                markBest(outcome);
            }
        }
        return mean;
    }

    private double[] leafValue() {
        for (int seat = 0; seat < game.seats(); seat++) {
            leaf[seat] = values.isSettled(state, seat) ? values.end(state, seat, ply) : evaluate(seat);
        }
        return scale.convert(leaf, searcher);
    }

    @Override
    public double[] tracedAtRoot(double value) {
        return Arrays.copyOf(rootVector, game.seats());
    }
}
