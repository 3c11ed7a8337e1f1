package agon.game;

/** Judges a position. Features, formulas and named heuristics all take this shape. */
@FunctionalInterface
public interface Evaluator {
    /**
     * Higher is better for {@code seat}, which need not be the seat to move. The state is left as it was. It is never
     * a finished one: searches score those themselves.
     */
    double value(State state, int seat);
}
