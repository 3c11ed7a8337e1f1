package agon.expectimax;

import java.util.Arrays;

/** The same search on the packed positions of a {@link Kernel}, wherever that covers all the rest of a line. */
final class PackedExpectimax extends FastExpectimax {
    /** The outcomes of one position of chance, and the positions that the moves after them lead to. */
    private static final class Successors {
        final long[] outcomes;
        final double[] probabilities;

        /** Where the positions after each outcome start, and so where those after the one before end. */
        final int[] starts;

        final long[] positions;
        final long[] keys;

        Successors(int moveCodes) {
            outcomes = new long[moveCodes];
            probabilities = new double[moveCodes];
            starts = new int[moveCodes + 1];
            positions = new long[moveCodes * moveCodes];
            keys = new long[positions.length];
        }
    }

    private final Kernel kernel;
    private Successors[] atDepth = new Successors[0];

    PackedExpectimax(SearchThread thread, Kernel kernel) {
        super(thread);
        this.kernel = kernel;
    }

    @Override
    double mean(int depth, double likelihood, int ply) {
        if (tracer != null || !kernel.covers(state, depth)) {
            return super.mean(depth, likelihood, ply);
        }
        while (depth >= atDepth.length) {
            atDepth = Arrays.copyOf(atDepth, atDepth.length + 1);
            atDepth[atDepth.length - 1] = new Successors(game.traits().moveCodes());
        }
        return packedMean(kernel.pack(state), depth, likelihood, ply);
    }

    private double packedMean(long chance, int depth, double likelihood, int ply) {
        double likeliest = likelihood * kernel.likeliest(chance);
        reachedDepth |= depth == 1 && likeliest >= cutoff;
        // Lines less likely than this have only one decision left.
        double threshold = depth == 1 ? INFINITY : cutoff;
        double sum = kernel.lastLayer(chance, likelihood, threshold, meter);
        return likeliest < threshold ? sum : addOtherOutcomes(sum, chance, depth, likelihood, ply);
    }

    private double addOtherOutcomes(double lastLayer, long chance, int depth, double likelihood, int ply) {
        Successors next = atDepth[depth];
        int count = list(next, chance, likelihood);
        double sum = lastLayer;
        for (int outcome = 0; outcome < count && meter.visit(); outcome++) {
            double line = likelihood * next.probabilities[outcome];
            double best = kernel.lossValue();
            for (int move = next.starts[outcome]; move < next.starts[outcome + 1]; move++) {
                long key = meanKey(next.keys[move], depth - 1, line, ply + 2);
                double value = means.get(key, depth - 1, line);
                if (Double.isNaN(value)) {
                    value = packedMean(next.positions[move], depth - 1, line, ply + 2);
                    remember(key, depth - 1, line, value);
                }
                best = Math.max(best, value);
            }
            sum += next.probabilities[outcome] * best;
        }
        return sum;
    }

    /** Returns the number of outcomes. All are listed before any is searched, so the processor can overlap the work. */
    private int list(Successors next, long chance, double likelihood) {
        int count = kernel.otherOutcomes(chance, likelihood, cutoff, next.outcomes, next.probabilities);
        if (!isMain) {
            reorder(next, count);
        }
        int end = 0;
        for (int i = 0; i < count; i++) {
            end = kernel.moves(next.outcomes[i], next.positions, end);
            next.starts[i + 1] = end;
        }
        for (int move = 0; move < end; move++) {
            next.keys[move] = kernel.key(next.positions[move]);
        }
        meter.visitAll(end);
        return count;
    }

    /**
     * Puts each run of equally likely outcomes in this thread's order. The runs stay in their order, because a search
     * that takes the unlikely outcomes first finds more of its means in the cache.
     */
    private void reorder(Successors next, int count) {
        // The positions are not listed yet, so their room is free.
        long[] listed = next.positions;
        System.arraycopy(next.outcomes, 0, listed, 0, count);
        int from = 0;
        for (int end = 1; end <= count; end++) {
            if (end == count || next.probabilities[end] != next.probabilities[from]) {
                for (int i = from; i < end; i++) {
                    next.outcomes[i] = listed[from + place(i - from, end - from)];
                }
                from = end;
            }
        }
    }
}
