package agon.rating;

import static agon.rating.BradleyTerry.WIDE_PRECISION;

import agon.rating.Duels.Pair;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.apache.commons.math3.analysis.solvers.BrentSolver;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;

/**
 * Fits the width of the players' prior to the field, which is called empirical Bayes. Where winners are paired with
 * winners, a wide prior credits each lucky player for beating other lucky ones, and stretches equal players over
 * hundreds of Elo. Under a prior that matches the field, it doesn't matter how the pairings were chosen.
 */
final class FieldSpread {
    /** σ = 1 Elo. */
    private static final double NARROWEST = Math.pow(BradleyTerry.ELO_PER_UNIT, 2);

    private static final double CLOSE_ENOUGH = 1e-3;
    /** In the logarithm of the precision, so that a step halves σ. */
    private static final double STEP = Math.log(4);

    private static final int PROBES = 8;

    /** How many players of a normal field may be taken for outliers by chance. */
    private static final double FALSE_OUTLIERS = 0.2;

    /** A smaller field is treated as one of this size, or a large part of it would count as odd. */
    private static final int FEWEST_TO_HIDE_IN = 40;

    /** In squared points: the weight of the belief that results vary as coin tosses do, before any are seen. */
    private static final double PRESUMED_SCATTER = 2;

    private final Duels duels;
    private final BradleyTerry fit;

    /** The players that share the fitted prior. The others keep the wide one. */
    private int[] members;

    /** The variance of results, as a multiple of that of coin tosses. Draws lower it, and repeats raise it. */
    private double dispersion = 1;

    private double precision = WIDE_PRECISION;

    /** How many of the members' strengths the results, and not the prior, decide. */
    private double determined;

    /** Leaves the fit with the prior that it finds. A first pass shows the dispersion and the outliers. */
    FieldSpread(Duels duels, BradleyTerry fit, Groups groups, int[] played) {
        this.duels = duels;
        this.fit = fit;
        members = played;
        search();
        dispersion = dispersion(new Scatter(duels, fit, groups, 1));
        search();
        double limit = Estimate.normalQuantile(1 - FALSE_OUTLIERS / 2 / played.length);
        members =
                Arrays.stream(played).filter(player -> oddness(player) < limit).toArray();
        if (members.length < played.length) {
            Arrays.fill(fit.precisions, 0, fit.players(), WIDE_PRECISION);
            search();
        }
    }

    double dispersion() {
        return dispersion;
    }

    /** Adds the doubt about the spread itself, which moves all the members outwards or inwards together. */
    void addDoubt(Covariance covariance) {
        double logSpreadError = 1 / Math.sqrt(2 + 2 * determined * determined / Math.max(1, members.length));
        double[] pushes = Arrays.stream(members)
                .mapToDouble(player -> 2 * logSpreadError * precision * fit.strength(player))
                .toArray();
        covariance.add(members, pushes, members.length);
    }

    /**
     * In a few matches, a lone champion can look just like the luckiest of many equals. So for each member that stands
     * further out than one of the field is expected to, this puts the strength that its results alone suggest in place of
     * its {@code rival}, and its interval then holds both.
     */
    void allowForHiddenOutliers(double[] rival) {
        double limit = Estimate.normalQuantile(1 - 1.0 / Math.max(FEWEST_TO_HIDE_IN, members.length));
        for (int player : members) {
            if (oddness(player) > limit) {
                rival[player] = fit.strength(player) / decidedShare(player);
            }
        }
    }

    /**
     * The evidence can have a second peak at a narrow prior, under which the fit no longer sees a long chain of small leads.
     * So the search narrows step by step, and stops at the first peak.
     */
    private void search() {
        double wide = Math.log(WIDE_PRECISION);
        if (slope(wide) < 0) {
            while (wide + STEP < Math.log(NARROWEST) && slope(wide + STEP) < 0) {
                wide += STEP;
            }
            slope(new BrentSolver(CLOSE_ENOUGH).solve(100, this::slope, wide, wide + STEP));
        }
    }

    /**
     * Refits with a prior, and tells how fast the evidence grows with the logarithm of its width. The 1 comes from
     * taking all widths to be equally likely beforehand, and keeps the width from collapsing to 0.
     */
    private double slope(double logPrecision) {
        precision = Math.exp(logPrecision);
        Arrays.stream(members).forEach(player -> fit.precisions[player] = precision);
        fit.fit(CLOSE_ENOUGH);
        determined = members.length - precision * summedVariances();
        double squares = Arrays.stream(members)
                .mapToDouble(player -> fit.strength(player) * fit.strength(player))
                .sum();
        return precision * squares / dispersion + 1 - determined + flattening();
    }

    /** A wider prior also makes pairings more lopsided, so their results determine less. This is that part of the slope. */
    private double flattening() {
        double sum = 0;
        double weights = Double.MIN_NORMAL;
        for (Pair pair : duels.pairs()) {
            double expected = fit.expected(pair);
            double weight = pair.played() * expected * (1 - expected);
            sum += weight * (2 * expected - 1) * (fit.strength(pair.first) - fit.strength(pair.second));
            weights += weight;
        }
        return determined * (1 - determined / Math.max(1, members.length)) * sum / weights;
    }

    /** The members' part of the trace of {@code H⁻¹}: exact in a small field, and Hutchinson's estimate in a large one. */
    private double summedVariances() {
        Information information = fit.information;
        if (information.size() <= Covariance.MOST_EXACT) {
            DMatrixRMaj inverse = information.dense();
            CommonOps_DDRM.invertSPD(inverse, inverse);
            return Arrays.stream(members).mapToDouble(i -> inverse.get(i, i)).sum();
        }
        SplittableRandom random = new SplittableRandom(0);
        double sum = 0;
        for (int i = 0; i < PROBES; i++) {
            double[] probe = new double[information.size()];
            Arrays.stream(members).forEach(player -> probe[player] = random.nextBoolean() ? 1 : -1);
            sum += Information.dot(probe, information.solve(probe, CLOSE_ENOUGH));
        }
        return sum / PROBES;
    }

    private double dispersion(Scatter scatter) {
        double seen =
                Arrays.stream(members).mapToDouble(i -> scatter.squares[i]).sum();
        double expected = Arrays.stream(members)
                .mapToDouble(i -> fit.information.diagonal(i) - precision)
                .sum();
        // The fit has used up some of the scatter.
        double left = 1
                - determined
                        / Math.max(
                                1,
                                IntStream.of(members)
                                        .map(i -> scatter.openings[i])
                                        .sum());
        return (seen + PRESUMED_SCATTER) / (left * expected + PRESUMED_SCATTER);
    }

    /** How far a player stands from the field, in standard deviations. One champion among equals must not be shrunk. */
    private double oddness(int player) {
        return Math.abs(fit.strength(player)) * Math.sqrt(precision / dispersion / decidedShare(player));
    }

    /** The part of a player's strength that its results, and not the prior, decide. */
    private double decidedShare(int player) {
        return 1 - precision / fit.information.diagonal(player);
    }
}
