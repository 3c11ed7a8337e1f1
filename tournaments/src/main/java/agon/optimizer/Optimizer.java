package agon.optimizer;

import java.util.List;

/**
 * Asks for some duels, is told how they went, and so on until the budget is spent. It must depend on nothing but its
 * seed and what it is told, since a search is resumed by telling it everything again.
 */
public interface Optimizer {
    record Duel(Point challenger, Point holder) {}

    /** Every duel is played on the same new openings, from every seat. */
    record Step(List<Duel> duels, int rounds) {}

    /**
     * How a step went.
     *
     * @param leads of each challenger, from -1 to 1; 0 where the budget ended before the duel was played
     * @param matches the IDs under which the step's matches are stored
     * @param progress how much of the search's budget is spent, from 0 to 1
     */
    record Outcome(List<Double> leads, List<Long> matches, double progress) {
        /** A setting that falls or rises in a straight line as the budget is spent. */
        double between(double first, double last) {
            return first + progress * (last - first);
        }
    }

    Step ask();

    void tell(Step step, Outcome outcome);

    /** The point to take if the search ended now. */
    Point best();
}
