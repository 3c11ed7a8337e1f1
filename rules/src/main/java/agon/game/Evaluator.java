package agon.game;

/** Estimates what a position is worth. Features, formulas and named heuristics all take this shape. */
@FunctionalInterface
public interface Evaluator {
    /**
     * Higher is better for {@code seat}, which need not be the seat to move. The state is left as it was. It is never
     * a finished one: searches score those themselves.
     */
    double value(State state, int seat);

    /**
     * What an end of {@linkplain Game#utility infinitely low utility} is worth on this evaluator's own scale, for a
     * search that takes means. Only an estimate of what is still to come has such a value, as 0 is for the moves left
     * to live. No live position may be worth less.
     */
    default double lossValue() {
        return Double.NEGATIVE_INFINITY;
    }
}
