package agon.ntuple;

import java.nio.ByteBuffer;
import java.util.stream.IntStream;

/**
 * A network while it learns, by temporal coherence (Beal and Smith, 1999): each weight has its own learning rate, which
 * falls as its errors start to cancel out.
 *
 * <p>Threads share one without locks. They seldom meet at a weight, and a lost update is only a little noise.
 */
public final class Weights {
    static final int SAVED_BYTES = Integer.BYTES + 3 * Float.BYTES;

    /** Makes the rate 1 for a weight with no errors yet, without a branch. */
    private static final float TINY = 1e-9f;

    private final float optimism;
    private final float[] weights;

    /** For each weight, the sum of its errors and then the sum of their sizes. */
    private final float[] errors;

    /** {@code optimism} is what a position is thought to be worth before any of it has been seen. */
    public Weights(int size, float optimism) {
        this.optimism = optimism;
        weights = new float[size];
        errors = new float[2 * size];
    }

    /** The value of the position that looks up these weights. */
    public float value(int[] indices, int from, int count) {
        // Two sums halve the chain of additions that wait for one another.
        float even = optimism;
        float odd = count % 2 == 0 ? 0 : weights[indices[from + count - 1]];
        for (int i = 0; i < count - 1; i += 2) {
            even += weights[indices[from + i]];
            odd += weights[indices[from + i + 1]];
        }
        return even + odd;
    }

    /** Moves a weight by as much of its {@code share} of an error as its rate allows, and returns the change. */
    public float correct(int index, float error, float share) {
        float net = errors[2 * index];
        float gross = errors[2 * index + 1];
        float change = share * ((Math.abs(net) + TINY) / (gross + TINY));
        weights[index] += change;
        errors[2 * index] = net + error;
        errors[2 * index + 1] = gross + Math.abs(error);
        return change;
    }

    float weight(int index) {
        return weights[index];
    }

    /** Grows with every visit to a weight, and is 0 if there has been none. */
    float experience(int index) {
        return errors[2 * index + 1];
    }

    float optimism() {
        return optimism;
    }

    /** The indices of the weights with any experience, in order. */
    int[] visited() {
        IntStream.Builder visited = IntStream.builder();
        for (int index = 0; index < weights.length; index++) {
            if (errors[2 * index + 1] > 0) {
                visited.add(index);
            }
        }
        return visited.build().toArray();
    }

    /** Writes everything known of one weight, in {@link #SAVED_BYTES}. */
    void save(int index, ByteBuffer out) {
        out.putInt(index).putFloat(weights[index]).putFloat(errors[2 * index]).putFloat(errors[2 * index + 1]);
    }

    void restore(ByteBuffer in) {
        int index = in.getInt();
        weights[index] = in.getFloat();
        errors[2 * index] = in.getFloat();
        errors[2 * index + 1] = in.getFloat();
    }
}
