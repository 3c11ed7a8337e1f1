package agon.rating;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;

/**
 * How independent sources of luck move a fit. A source that pushes the posterior's slope by g moves the strengths by
 * {@code H⁻¹g}, so their covariance is the sandwich {@code H⁻¹ (Σ ggᵀ) H⁻¹}. Results say nothing of a group's mean, so
 * all is measured from that. Every source must be added before the first question.
 */
abstract class Covariance {
    /** The exact sandwich takes time cubic in the players, which is half a second at this many. */
    static final int MOST_EXACT = 400;

    final Information information;
    final Groups groups;
    private boolean isSolved;

    private Covariance(Information information, Groups groups) {
        this.information = information;
        this.groups = groups;
    }

    static Covariance of(Information information, Groups groups) {
        return information.size() <= MOST_EXACT ? new Exact(information, groups) : new Sampled(information, groups);
    }

    /** Adds a source whose standard deviation pushes the first {@code count} of these parameters by these amounts. */
    abstract void add(int[] parameters, double[] pushes, int count);

    abstract void solve();

    abstract double entry(int one, int other);

    /** The variance of a weighted sum of players' strengths. */
    final double variance(int[] players, double[] weights) {
        if (!isSolved) {
            solve();
            isSolved = true;
        }
        double sum = 0;
        for (int i = 0; i < players.length; i++) {
            for (int j = 0; j < players.length; j++) {
                sum += weights[i] * weights[j] * entry(players[i], players[j]);
            }
        }
        return Math.max(sum, 0);
    }

    private static final class Exact extends Covariance {
        /** The sum of the sources, and once solved the covariance. */
        private final DMatrixRMaj matrix;

        Exact(Information information, Groups groups) {
            super(information, groups);
            matrix = new DMatrixRMaj(information.size(), information.size());
        }

        @Override
        void add(int[] parameters, double[] pushes, int count) {
            for (int i = 0; i < count; i++) {
                for (int j = 0; j < count; j++) {
                    matrix.add(parameters[i], parameters[j], pushes[i] * pushes[j]);
                }
            }
        }

        @Override
        void solve() {
            DMatrixRMaj inverse = information.dense();
            CommonOps_DDRM.invertSPD(inverse, inverse);
            DMatrixRMaj bread = new DMatrixRMaj(
                    Arrays.stream(inverse.get2DData()).map(groups::centred).toArray(double[][]::new));
            CommonOps_DDRM.multTransA(bread, CommonOps_DDRM.mult(matrix, bread, null), matrix);
        }

        @Override
        double entry(int one, int other) {
            return matrix.get(one, other);
        }
    }

    /**
     * Deals the sources out among a few hundred sums, with random signs, and solves for each sum. That gets a standard
     * error right to about 3%. Each source is spread over several sums, so that no two can cancel each other.
     */
    private static final class Sampled extends Covariance {
        private static final int SUMS = 512;
        private static final int SUMS_PER_SOURCE = 16;

        /** The first sources each have a sum, so that a few need only as few solutions. */
        private static final int MOST_APART = 64;

        private static final double TOLERANCE = 1e-2;

        private final SplittableRandom random = new SplittableRandom(0);
        private final double[][] sums;
        private double[][] moves = {};
        private int sources;

        Sampled(Information information, Groups groups) {
            super(information, groups);
            sums = new double[SUMS][information.size()];
        }

        @Override
        void add(int[] parameters, double[] pushes, int count) {
            boolean isApart = sources++ < MOST_APART;
            int shares = isApart ? 1 : SUMS_PER_SOURCE;
            for (int share = 0; share < shares; share++) {
                int block = SUMS / shares;
                double[] sum = sums[isApart ? sources - 1 : share * block + random.nextInt(block)];
                double factor = (random.nextBoolean() ? 1 : -1) / Math.sqrt(shares);
                for (int i = 0; i < count; i++) {
                    sum[parameters[i]] += factor * pushes[i];
                }
            }
        }

        @Override
        void solve() {
            int used = sources <= MOST_APART ? sources : SUMS;
            List<double[]> bySum = IntStream.range(0, used)
                    .mapToObj(sum -> groups.centred(information.solve(sums[sum], TOLERANCE)))
                    .toList();
            moves = new double[information.size()][used];
            for (int sum = 0; sum < used; sum++) {
                for (int parameter = 0; parameter < moves.length; parameter++) {
                    moves[parameter][sum] = bySum.get(sum)[parameter];
                }
            }
        }

        @Override
        double entry(int one, int other) {
            return Information.dot(moves[one], moves[other]);
        }
    }
}
