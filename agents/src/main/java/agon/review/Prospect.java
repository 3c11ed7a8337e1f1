package agon.review;

import agon.agent.Values;
import java.util.List;

/** What a move is expected to bring the seat that makes it: one value for each way in which chance may fall. */
record Prospect(List<Branch> branches) {
    /** {@code value} is on the scale of {@link Values}. */
    record Branch(double probability, double value) {}

    /** The mean, with wins and losses cut down to the given bounds so that they don't drown every other value. */
    double mean(double lowest, double highest) {
        return branches.stream()
                .mapToDouble(branch -> branch.probability() * Math.max(lowest, Math.min(highest, branch.value())))
                .sum();
    }

    /** The value, if it is a win or a loss that chance has no part in, and otherwise NaN. */
    double certainResult() {
        double first = branches.get(0).value();
        return branches.size() == 1 && Values.isDecided(first) ? first : Double.NaN;
    }
}
