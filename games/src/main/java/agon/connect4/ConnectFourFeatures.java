package agon.connect4;

import agon.game.Evaluator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.LongBinaryOperator;
import java.util.function.Supplier;

/** What formulas can name. All but the centre mean the same as in tic-tac-toe. */
record ConnectFourFeatures(Rack rack) {
    Map<String, Supplier<Evaluator>> byName() {
        Map<String, Supplier<Evaluator>> features = new LinkedHashMap<>();
        addPair(features, "lines", (discs, rivals) -> weighOpenLines(discs, rivals, 1, 1, 1, 1));
        addPair(features, "threats", (discs, rivals) -> weighOpenLines(discs, rivals, 0, 0, 0, 1));
        addPair(features, "potential", (discs, rivals) -> weighOpenLines(discs, rivals, 0, 1, 4, 16));
        long centre = rack.column(rack.width() / 2) | rack.column((rack.width() - 1) / 2);
        addPair(features, "centre", (discs, rivals) -> Long.bitCount(discs & centre));
        features.put("blanks", () -> (state, seat) -> Long.bitCount(((ConnectFourState) state).empty()));
        features.put("ply", () -> (state, seat) -> Long.bitCount(((ConnectFourState) state).taken()));
        return features;
    }

    private static void addPair(Map<String, Supplier<Evaluator>> features, String name, LongBinaryOperator count) {
        Evaluator own = (state, seat) -> {
            ConnectFourState now = (ConnectFourState) state;
            return (double) count.applyAsLong(now.discs(seat), now.discs(1 - seat));
        };
        features.put("own_" + name, () -> own);
        features.put("opp_" + name, () -> (state, seat) -> own.value(state, 1 - seat));
    }

    /** Sums, over the lines that hold no rival disc, the weight of how many discs each has. */
    private int weighOpenLines(long discs, long rivals, int none, int one, int two, int three) {
        int sum = 0;
        for (int axis = 0; axis < Rack.AXES; axis++) {
            int step = rack.step(axis);
            long open = Rack.lines(rack.cells() ^ rivals, step);
            // The discs of every line are added up at once, in binary: first two cells, and then two such pairs.
            long pairOnes = discs ^ (discs >>> step);
            long pairTwos = discs & (discs >>> step);
            long ones = pairOnes ^ (pairOnes >>> (2 * step));
            long twos = pairTwos | (pairTwos >>> (2 * step)) | (pairOnes & (pairOnes >>> (2 * step)));
            sum += none * Long.bitCount(open & ~ones & ~twos)
                    + one * Long.bitCount(open & ones & ~twos)
                    + two * Long.bitCount(open & ~ones & twos)
                    + three * Long.bitCount(open & ones & twos);
        }
        return sum;
    }
}
