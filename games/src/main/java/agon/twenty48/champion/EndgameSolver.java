package agon.twenty48.champion;

import agon.twenty48.Boards;
import agon.twenty48.Spawns;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import java.util.function.LongPredicate;
import java.util.function.LongToDoubleFunction;

/**
 * Solves the hundreds of moves that lead to a goal, by backward induction. Each spawn adds 2 or 4 to the sum of the
 * tiles, so the boards fall into layers by their sum, and a layer depends only on the next two.
 *
 * <p>There are far too many boards to solve them all, but good play keeps to a few of them. So a pass goes forward
 * with the best slides known so far, keeps each layer's likeliest afterstates, and then solves those backward. The
 * network estimates the rest. Each pass finds better slides for the next one to follow.
 */
final class EndgameSolver {
    /** The most probability that a slide takes from the best one, so that it gets solved too. */
    private static final float EXPLORATION = 0.1f;

    /** A slide that is worse than the best by this part is explored e times less. */
    private static final float TEMPERATURE = 0.05f;

    private static final float WORST_EXPLORED = 6 * TEMPERATURE;

    // Estimates are raised while exploring, so that new boards get tried, and lowered while solving, so that an error
    // of the network can't tempt play away from what is known.
    private static final float OPTIMISM = 1.1f;
    private static final float PESSIMISM = 0.9f;

    /** How many of a layer's likeliest afterstates set the scale of its estimates. */
    private static final int SAMPLE = 200;

    /** Is told of a position whose best slide is solved, with the value of the afterstate of each legal slide. */
    interface Visitor {
        void visit(long position, float probability, long[] afterstates, float[] values, int count);
    }

    private final LongToDoubleFunction network;
    private final LongPredicate isGoal;
    private final long[] starts;
    private final int firstSum;
    private final Layer[] layers;

    private final long[] slid = new long[Boards.DIRECTIONS];
    private final float[] slidValues = new float[Boards.DIRECTIONS];

    /**
     * @param network estimates an afterstate, and is taken at its word for a goal
     * @param starts equally likely positions, all with the same sum
     * @param lastSum a board with a larger sum is worth 0 unless it is a goal
     */
    EndgameSolver(LongToDoubleFunction network, LongPredicate isGoal, long[] starts, int lastSum) {
        this.network = network;
        this.isGoal = isGoal;
        this.starts = starts.clone();
        firstSum = Boards.sum(starts[0]);
        layers = new Layer[(lastSum - firstSum) / 2 + 1];
        Arrays.setAll(layers, index -> new Layer());
    }

    /**
     * Makes one pass, and returns the mean value of the starts.
     *
     * @param width how many afterstates to keep for each sum
     */
    double improve(IntUnaryOperator width) {
        goForward(OPTIMISM, EXPLORATION, width, (position, probability, afterstates, values, count) -> {});
        Values afterTwo = new Values(layers.length, PESSIMISM);
        Values afterFour = afterTwo;
        for (int index = layers.length - 1; index >= 0; index--) {
            solve(layers[index], afterTwo, afterFour);
            afterFour = afterTwo;
            afterTwo = new Values(index, PESSIMISM);
        }
        return Arrays.stream(starts).mapToDouble(afterTwo::ofPosition).average().orElseThrow();
    }

    /** Visits the positions that the solution reaches, and those that a rare slip leads to. This ends the solver's work. */
    void play(IntUnaryOperator width, Visitor visitor) {
        goForward(PESSIMISM, EXPLORATION / 5, width, visitor);
    }

    private void goForward(float bias, float exploration, IntUnaryOperator width, Visitor visitor) {
        BoardMap positions = new BoardMap(starts.length);
        for (long start : starts) {
            positions.add(start, 1f / starts.length);
        }
        BoardMap afterTwo = new BoardMap(0);
        for (int index = 0; index < layers.length; index++) {
            Values values = new Values(index, bias);
            BoardMap solved = layers[index].toMap(1);
            BoardMap afterstates = new BoardMap(layers[index].afterstates.length);
            for (long position : positions.boards()) {
                int count = Boards.listSlides(position, slid, 0);
                for (int i = 0; i < count; i++) {
                    slidValues[i] = values.ofAfterstate(slid[i]);
                }
                int best = Floats.indexOfLargest(slidValues, count);
                if (count > 0 && slidValues[best] > 0) {
                    float probability = positions.get(position);
                    shareAmongSlides(probability, count, best, exploration, afterstates);
                    if (solved.contains(slid[best])) {
                        visitor.visit(position, probability, slid, slidValues, count);
                    }
                }
            }
            long[] kept = afterstates.largest(width.applyAsInt(firstSum + 2 * index));
            layers[index].afterstates = kept;
            BoardMap afterFour = new BoardMap(2 * kept.length);
            for (long afterstate : kept) {
                shareAmongSpawns(afterstate, afterstates.get(afterstate), afterTwo, afterFour);
            }
            positions = afterTwo;
            afterTwo = afterFour;
        }
    }

    private void shareAmongSlides(float probability, int count, int best, float exploration, BoardMap afterstates) {
        float left = probability;
        for (int i = 0; i < count; i++) {
            float loss = 1 - slidValues[i] / slidValues[best];
            if (i != best && loss < WORST_EXPLORED && !isGoal.test(slid[i])) {
                float share = probability * exploration * (float) StrictMath.exp(-loss / TEMPERATURE);
                afterstates.add(slid[i], share);
                left -= share;
            }
        }
        if (!isGoal.test(slid[best])) {
            afterstates.add(slid[best], left);
        }
    }

    private static void shareAmongSpawns(long afterstate, float probability, BoardMap afterTwo, BoardMap afterFour) {
        long empty = Boards.empty(afterstate);
        double perCell = probability / Long.bitCount(empty);
        for (long cells = empty; cells != 0; cells &= cells - 1) {
            long two = Long.lowestOneBit(cells);
            afterTwo.add(afterstate | two, (float) (perCell * (1 - Spawns.FOUR_SHARE)));
            afterFour.add(afterstate | two << 1, (float) (perCell * Spawns.FOUR_SHARE));
        }
    }

    private void solve(Layer layer, Values afterTwo, Values afterFour) {
        int count = layer.afterstates.length;
        layer.values = new float[count];
        for (int i = 0; i < count; i++) {
            long afterstate = layer.afterstates[i];
            long empty = Boards.empty(afterstate);
            double sum = 0;
            for (long cells = empty; cells != 0; cells &= cells - 1) {
                long two = Long.lowestOneBit(cells);
                sum += (1 - Spawns.FOUR_SHARE) * afterTwo.ofPosition(afterstate | two)
                        + Spawns.FOUR_SHARE * afterFour.ofPosition(afterstate | two << 1);
            }
            layer.values[i] = (float) (sum / Long.bitCount(empty));
        }
        double solved = 0;
        double estimated = Double.MIN_NORMAL;
        layer.ceiling = 0;
        for (int i = Math.max(0, count - SAMPLE); i < count; i++) {
            solved += layer.values[i];
            estimated += network.applyAsDouble(layer.afterstates[i]);
            layer.ceiling = Math.max(layer.ceiling, layer.values[i]);
        }
        layer.scale = solved / estimated;
    }

    /** The afterstates of one sum that are being solved, with the likeliest last. */
    private static final class Layer {
        long[] afterstates = {};
        float[] values = {};

        /** What turns the network's values into estimates of this layer's. */
        double scale = 1;

        /** The network can be far too hopeful about a board unlike any that it has seen, so no estimate passes this. */
        double ceiling = Double.POSITIVE_INFINITY;

        /** The solved values, in a map with room for so many times more. */
        BoardMap toMap(int room) {
            BoardMap map = new BoardMap(room * values.length);
            for (int i = 0; i < values.length; i++) {
                map.add(afterstates[i], values[i]);
            }
            return map;
        }
    }

    /** The values of all the boards of one layer, whether solved or estimated. */
    private final class Values {
        private final BoardMap known;
        private final Layer layer;
        private final float bias;

        Values(int index, float bias) {
            layer = index < layers.length ? layers[index] : new Layer();
            this.bias = index < layers.length ? bias : 0;
            known = layer.toMap(3);
        }

        float ofAfterstate(long afterstate) {
            float value = known.get(afterstate);
            if (Float.isNaN(value)) {
                double estimate = network.applyAsDouble(afterstate);
                value = (float)
                        (isGoal.test(afterstate) ? estimate : bias * Math.min(layer.scale * estimate, layer.ceiling));
                known.add(afterstate, value);
            }
            return value;
        }

        float ofPosition(long position) {
            float best = 0;
            for (int i = Boards.listSlides(position, slid, 0) - 1; i >= 0; i--) {
                best = Math.max(best, ofAfterstate(slid[i]));
            }
            return best;
        }
    }
}
