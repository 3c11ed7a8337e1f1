package agon.ntuple;

/**
 * A trained network. It is immutable, and shared by every match. Its weights are whole multiples of a step, which
 * halves the memory that lookups wait for and makes every sum exact.
 */
public final class Network {
    /** Steps, the base and sums are counted in these parts of the unit that {@link Weights} has. */
    public static final int PARTS = 256;

    private final short[] weights;
    private final int step;
    private final int base;

    Network(short[] weights, int step, int base) {
        this.weights = weights;
        this.step = step;
        this.base = base;
    }

    /** What {@link Weights#value} was, in {@link #PARTS}. */
    public long sum(int[] indices, int from, int count) {
        int sum = 0;
        for (int i = 0; i < count; i++) {
            sum += weights[indices[from + i]];
        }
        return base + (long) step * sum;
    }
}
