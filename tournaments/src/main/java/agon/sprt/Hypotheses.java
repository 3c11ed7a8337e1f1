package agon.sprt;

import agon.spec.BadInput;
import agon.spec.Numbers;
import java.util.Arrays;
import org.apache.commons.math3.analysis.UnivariateFunction;
import org.apache.commons.math3.analysis.solvers.BrentSolver;

/**
 * The two claims that a test decides between: that the first agent is {@code elo0} stronger, or {@code elo1}.
 *
 * @param alpha how often the test may choose the second claim when the first is true
 * @param beta how often it may choose the first when the second is true
 */
public record Hypotheses(double elo0, double elo1, double alpha, double beta) {
    public static final double USUAL_ERROR_RATE = 0.05;

    private static final int WIDEST = 1000;

    /** Stands in for an outcome not yet seen, which would otherwise be taken for impossible. */
    private static final double UNSEEN = 0.001;

    public Hypotheses(double elo0, double elo1) {
        this(elo0, elo1, USUAL_ERROR_RATE, USUAL_ERROR_RATE);
    }

    public static double parseErrorRate(String text) {
        double rate = Numbers.decimal(text, -Double.MAX_VALUE, Double.MAX_VALUE);
        if (rate < 1e-12 || rate >= 0.5) {
            throw new BadInput(BadInput.quote(text) + " should be above 0 and below 0.5, such as 0.05");
        }
        return rate;
    }

    /** Wald's bound, at which the test chooses {@code elo0}. */
    double lower() {
        return Math.log(beta / (1 - alpha));
    }

    /** The bound at which it chooses {@code elo1}. */
    double upper() {
        return Math.log((1 - beta) / alpha);
    }

    public static Hypotheses parse(String text) {
        String[] bounds = text.replaceAll("[\\[\\]]", "").strip().split("\\s*[,;]\\s*|\\s+", -1);
        if (bounds.length != 2) {
            throw new BadInput(BadInput.quote(text) + " should be two Elo differences, such as 0,10");
        }
        double elo0 = Numbers.decimal(bounds[0], -WIDEST, WIDEST);
        double elo1 = Numbers.decimal(bounds[1], -WIDEST, WIDEST);
        if (elo0 >= elo1) {
            throw new BadInput("in " + BadInput.quote(text) + ", the smaller Elo difference should come first");
        }
        return new Hypotheses(elo0, elo1);
    }

    /**
     * The generalised log-likelihood ratio: how much better the best distribution with {@code elo1}'s mean score
     * explains the rounds than the best one with {@code elo0}'s.
     *
     * @param pairs how many rounds gave the first agent 0, ½, 1, 1½ and 2 points
     */
    public double llr(int[] pairs) {
        if (Arrays.stream(pairs).allMatch(count -> count == 0)) {
            return 0;
        }
        double[] counts = Arrays.stream(pairs)
                .mapToDouble(count -> count == 0 ? UNSEEN : count)
                .toArray();
        return misfit(counts, elo0) - misfit(counts, elo1);
    }

    /**
     * The log-likelihood lost by forcing the mean score to be that of {@code elo}. The best such distribution divides
     * each observed frequency by {@code 1 + λ(score - mean)}, for the one λ that gives that mean.
     */
    private static double misfit(double[] counts, double elo) {
        double mean = 1 / (1 + Math.pow(10, -elo / 400));
        UnivariateFunction excess = lambda -> {
            double sum = 0;
            for (int i = 0; i < counts.length; i++) {
                sum += counts[i] * (i / 4.0 - mean) / (1 + lambda * (i / 4.0 - mean));
            }
            return sum;
        };
        double inside = 1 - 1e-14;
        double lambda = new BrentSolver(1e-15, 1e-13).solve(1000, excess, -inside / (1 - mean), inside / mean);
        double lost = 0;
        for (int i = 0; i < counts.length; i++) {
            lost += counts[i] * Math.log1p(lambda * (i / 4.0 - mean));
        }
        return lost;
    }
}
