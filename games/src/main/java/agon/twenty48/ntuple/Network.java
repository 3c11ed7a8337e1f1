package agon.twenty48.ntuple;

/**
 * A trained network. It is immutable, and shared by every match. Its weights are whole multiples of a step, which
 * halves the memory that lookups wait for and makes every sum exact.
 */
final class Network {
    /** Steps, the base and values are counted in these parts of a slide. */
    static final int PARTS = 256;

    private final short[] weights;
    private final int step;
    private final int base;

    Network(short[] weights, int step, int base) {
        this.weights = weights;
        this.step = step;
        this.base = base;
    }

    /** What the board whose {@link Tuples#indices} start at {@code from} is worth, which is at least one slide. */
    long value(int[] indices, int from) {
        int sum = 0;
        for (int i = 0; i < Tuples.PER_BOARD; i++) {
            sum += weights[indices[from + i]];
        }
        return PARTS + Math.max(0, base + (long) step * sum);
    }
}
