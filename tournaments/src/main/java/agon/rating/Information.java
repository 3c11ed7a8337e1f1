package agon.rating;

import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;

/**
 * How sharply a fit's posterior falls away from its peak: the negative of its Hessian. Most players of a large field
 * never meet, so only the entries of those that did are kept. The last parameter is the worth of the first seat.
 */
final class Information {
    private final double[] diagonal;
    private final double[] withLead;
    private final int lead;
    private int[] firsts = {};
    private int[] seconds = {};
    private double[] weights = {};
    private int pairs;

    Information(int parameters) {
        diagonal = new double[parameters];
        withLead = new double[parameters];
        lead = parameters - 1;
    }

    /** Forgets all duels, which leaves the prior. */
    void reset(double[] precisions) {
        System.arraycopy(precisions, 0, diagonal, 0, diagonal.length);
        Arrays.fill(withLead, 0);
        pairs = 0;
    }

    /** Adds what duels against an opponent of given strength tell. */
    void add(int player, double weight) {
        diagonal[player] += weight;
    }

    /** Adds {@code weight · xxᵀ}, where x is +1 for the first player and for its lead, and -1 for the second. */
    void add(int first, int second, boolean leads, double weight) {
        if (pairs == weights.length) {
            firsts = Arrays.copyOf(firsts, 2 * pairs + 4);
            seconds = Arrays.copyOf(seconds, firsts.length);
            weights = Arrays.copyOf(weights, firsts.length);
        }
        firsts[pairs] = first;
        seconds[pairs] = second;
        weights[pairs++] = weight;
        diagonal[first] += weight;
        diagonal[second] += weight;
        if (leads) {
            diagonal[lead] += weight;
            withLead[first] += weight;
            withLead[second] -= weight;
        }
    }

    int size() {
        return diagonal.length;
    }

    double diagonal(int parameter) {
        return diagonal[parameter];
    }

    /** Finds x in {@code Hx = b} by conjugate gradients, until the residual has shrunk by the factor given. */
    double[] solve(double[] b, double tolerance) {
        int size = size();
        double[] x = new double[size];
        double[] residual = b.clone();
        double[] direction = new double[size];
        double[] image = new double[size];
        double norm = scaledNorm(residual);
        double goal = norm * tolerance * tolerance;
        double kept = 0;
        for (int step = 0; step < 10 * size && norm > goal; step++) {
            for (int i = 0; i < size; i++) {
                direction[i] = residual[i] / diagonal[i] + kept * direction[i];
            }
            multiply(direction, image);
            double length = norm / dot(direction, image);
            for (int i = 0; i < size; i++) {
                x[i] += length * direction[i];
                residual[i] -= length * image[i];
            }
            double next = scaledNorm(residual);
            kept = next / norm;
            norm = next;
        }
        return x;
    }

    DMatrixRMaj dense() {
        DMatrixRMaj matrix = new DMatrixRMaj(size(), size());
        for (int i = 0; i < size(); i++) {
            matrix.set(i, lead, withLead[i]);
            matrix.set(lead, i, withLead[i]);
            matrix.set(i, i, diagonal[i]);
        }
        for (int pair = 0; pair < pairs; pair++) {
            matrix.add(firsts[pair], seconds[pair], -weights[pair]);
            matrix.add(seconds[pair], firsts[pair], -weights[pair]);
        }
        return matrix;
    }

    static double dot(double[] one, double[] other) {
        double sum = 0;
        for (int i = 0; i < one.length; i++) {
            sum += one[i] * other[i];
        }
        return sum;
    }

    private void multiply(double[] x, double[] product) {
        double leadsPart = x[lead];
        for (int i = 0; i < x.length; i++) {
            product[i] = diagonal[i] * x[i] + withLead[i] * leadsPart;
        }
        product[lead] += dot(withLead, x);
        for (int pair = 0; pair < pairs; pair++) {
            product[firsts[pair]] -= weights[pair] * x[seconds[pair]];
            product[seconds[pair]] -= weights[pair] * x[firsts[pair]];
        }
    }

    private double scaledNorm(double[] residual) {
        double sum = 0;
        for (int i = 0; i < residual.length; i++) {
            sum += residual[i] * residual[i] / diagonal[i];
        }
        return sum;
    }
}
