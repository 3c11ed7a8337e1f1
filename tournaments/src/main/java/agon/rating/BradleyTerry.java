package agon.rating;

import agon.rating.Duels.Pair;
import java.util.Arrays;
import java.util.Collection;
import java.util.function.Consumer;

/**
 * The strengths that best explain all results at once, found by Newton's method. A player scores {@code 1 / (1 +
 * e^-d)} on average against one that is {@code d} weaker, and a draw is half a win. One more parameter, after the
 * players', is the worth of the first seat.
 */
public final class BradleyTerry {
    public static final double ELO_PER_UNIT = 400 / Math.log(10);

    /** A normal prior of σ = 1000 Elo keeps a perfect score finite, and is too wide to move any other. */
    public static final Estimate WIDE_PRIOR = new Estimate(0, 1000 * Estimate.NORMAL_95);

    public static final double WIDE_PRECISION = precision(WIDE_PRIOR);

    /** σ = 200 Elo. With the players' prior, a sweep from one seat would carry that seat and its player off together. */
    private static final double LEAD_PRECISION = Math.pow(ELO_PER_UNIT / 200, 2);

    private static final double UNITS_PER_ELO = 1 / ELO_PER_UNIT;
    private static final double CLOSE_ENOUGH = 1e-7;
    private static final double STEP_TOLERANCE = 1e-6;
    private static final int MOST_STEPS = 100;

    /** A step this short always improves the fit, so it needs no check. */
    private static final double SAFE_STEP = 0.5;

    /** In place of the second player, where the opponent's strength is given. */
    private static final int NONE = -1;

    /** Takes the duels of one player against an opponent whose rating is given. */
    @FunctionalInterface
    public interface Opponents {
        void against(double elo, int played, double points);
    }

    /** Takes duels in which the first player's edge is its strength and lead, less the second's, plus a given amount. */
    @FunctionalInterface
    private interface Terms {
        void add(int first, int second, boolean leads, double given, int played, double points);
    }

    /** Of each parameter's normal prior, whose mean is 0. After a change, {@link #fit} follows it. */
    final double[] precisions;

    final Information information;
    private final Consumer<Terms> results;
    private final int lead;
    private double[] strengths;

    /** Prepares to fit a whole field. */
    BradleyTerry(Collection<Pair> pairs, int players) {
        this(
                players,
                terms -> pairs.forEach(
                        pair -> terms.add(pair.first, pair.second, pair.leads, 0, pair.played(), pair.points())));
    }

    private BradleyTerry(int players, Consumer<Terms> results) {
        this.results = results;
        lead = players;
        strengths = new double[players + 1];
        information = new Information(players + 1);
        precisions = new double[players + 1];
        Arrays.fill(precisions, WIDE_PRECISION);
        precisions[lead] = LEAD_PRECISION;
    }

    /**
     * Fits one player among opponents whose ratings are given, which is known as its performance rating.
     *
     * @param closeEnoughElo the fit ends after the first step that is no longer than this
     * @param results gives all of the player's duels, each time that it is asked
     */
    public static Estimate performance(
            Estimate prior, double startElo, double closeEnoughElo, Consumer<Opponents> results) {
        BradleyTerry fit = new BradleyTerry(
                1,
                terms -> results.accept((elo, played, points) ->
                        terms.add(0, NONE, false, UNITS_PER_ELO * (prior.value() - elo), played, points)));
        fit.precisions[0] = precision(prior);
        fit.strengths[0] = UNITS_PER_ELO * (startElo - prior.value());
        fit.fit(UNITS_PER_ELO * closeEnoughElo);
        return new Estimate(prior.value() + ELO_PER_UNIT * fit.strength(0), error(fit.information.diagonal(0)));
    }

    /** The mean score of a player that is so many Elo ahead. */
    public static double expectedScore(double leadElo) {
        return logistic(UNITS_PER_ELO * leadElo);
    }

    /** Half the width in Elo of the 95% interval that goes with a precision. */
    static double error(double precision) {
        return ELO_PER_UNIT * Estimate.NORMAL_95 / Math.sqrt(precision);
    }

    void fit() {
        fit(CLOSE_ENOUGH);
    }

    int players() {
        return lead;
    }

    double strength(int parameter) {
        return strengths[parameter];
    }

    /** The first player's mean score, according to the fit. */
    double expected(Pair pair) {
        return logistic(edge(strengths, pair.first, pair.second, pair.leads));
    }

    void fit(double closeEnough) {
        for (int i = 0; i < MOST_STEPS && improve() > closeEnough; i++) {}
    }

    /** Takes one step, halved until it helps because lopsided scores make Newton overshoot, and returns its size. */
    private double improve() {
        double[] step = information.solve(differentiate(), STEP_TOLERANCE);
        double longest = 0;
        for (double part : step) {
            longest = Math.max(longest, Math.abs(part));
        }
        double share = 1;
        while (share * longest > SAFE_STEP && logPosterior(moved(step, share)) < logPosterior(strengths)) {
            share /= 2;
        }
        strengths = moved(step, share);
        return share * longest;
    }

    private double[] moved(double[] step, double share) {
        double[] moved = new double[step.length];
        Arrays.setAll(moved, i -> strengths[i] + share * step[i]);
        return moved;
    }

    /** Returns the posterior's slope at the present strengths, and finds its curvature there. */
    private double[] differentiate() {
        double[] gradient = new double[strengths.length];
        Arrays.setAll(gradient, i -> -precisions[i] * strengths[i]);
        information.reset(precisions);
        results.accept((first, second, leads, given, played, points) -> {
            double expected = logistic(edge(strengths, first, second, leads) + given);
            double surprise = points - played * expected;
            double weight = played * expected * (1 - expected);
            gradient[first] += surprise;
            if (second == NONE) {
                information.add(first, weight);
            } else {
                gradient[second] -= surprise;
                gradient[lead] += leads ? surprise : 0;
                information.add(first, second, leads, weight);
            }
        });
        return gradient;
    }

    private double logPosterior(double[] at) {
        double[] sum = {0};
        for (int i = 0; i < at.length; i++) {
            sum[0] -= precisions[i] * at[i] * at[i] / 2;
        }
        results.accept((first, second, leads, given, played, points) -> {
            double edge = edge(at, first, second, leads) + given;
            sum[0] += points * edge - played * Math.log1p(Math.exp(edge));
        });
        return sum[0];
    }

    private double edge(double[] at, int first, int second, boolean leads) {
        return at[first] - (second == NONE ? 0 : at[second]) + (leads ? at[lead] : 0);
    }

    private static double precision(Estimate prior) {
        return Math.pow(ELO_PER_UNIT * Estimate.NORMAL_95 / prior.error(), 2);
    }

    private static double logistic(double edge) {
        return 1 / (1 + Math.exp(-edge));
    }
}
