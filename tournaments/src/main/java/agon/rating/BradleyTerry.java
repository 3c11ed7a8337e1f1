package agon.rating;

import agon.rating.Duels.Pair;
import java.util.Collection;
import java.util.function.Consumer;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.dense.row.mult.VectorVectorMult_DDRM;

/**
 * The strengths that best explain all results at once, found by Newton's method. A player scores {@code 1 / (1 +
 * e^-d)} on average against one that is {@code d} weaker, and a draw is half a win. One more parameter, after the
 * players', is the worth of the first seat.
 */
public final class BradleyTerry {
    public static final double ELO_PER_UNIT = 400 / Math.log(10);

    private static final double UNITS_PER_ELO = 1 / ELO_PER_UNIT;

    /** A normal prior of σ = 1000 Elo keeps a perfect score finite. A tighter one would shrink a wide field. */
    private static final double PRIOR_PRECISION = Math.pow(ELO_PER_UNIT / 1000, 2);

    /** σ = 200 Elo. With the players' prior, a sweep from one seat would carry that seat and its player off together. */
    private static final double LEAD_PRECISION = Math.pow(ELO_PER_UNIT / 200, 2);

    private static final double CLOSE_ENOUGH = 1e-7;
    private static final int MOST_STEPS = 100;

    /** A step this short always improves the fit, so it needs no check. */
    private static final double SAFE_STEP = 0.5;

    /** In place of a parameter's index: an opponent whose rating is given, or duels in which nobody had the first seat. */
    private static final int NONE = -1;

    /** Takes the duels of one player against an opponent whose rating is given. */
    @FunctionalInterface
    public interface Opponents {
        void against(double elo, int played, double points);
    }

    /** Takes duels whose edge is {@code first - second + lead + given}, where the first three are parameters' indices. */
    @FunctionalInterface
    private interface Terms {
        void add(int first, int second, int lead, double given, int played, double points);
    }

    private final Consumer<Terms> results;
    private final DMatrixRMaj prior;
    private final DMatrixRMaj strengths;
    private final DMatrixRMaj information;
    private final DMatrixRMaj gradient;

    /** Fits a whole field. */
    BradleyTerry(Collection<Pair> pairs, int players) {
        this(
                terms -> pairs.forEach(pair -> terms.add(
                        pair.first, pair.second, pair.leads ? players : NONE, 0, pair.played(), pair.points())),
                prior(players + 1),
                new DMatrixRMaj(players + 1, 1),
                CLOSE_ENOUGH);
        differentiate();
        pairs.forEach(pair ->
                pair.expected = logistic(edge(strengths, pair.first, pair.second, pair.leads ? players : NONE)));
    }

    private BradleyTerry(Consumer<Terms> results, DMatrixRMaj prior, DMatrixRMaj start, double closeEnough) {
        this.results = results;
        this.prior = prior;
        strengths = start;
        information = new DMatrixRMaj(start.numRows, start.numRows);
        gradient = start.createLike();
        for (int i = 0; i < MOST_STEPS && improve() > closeEnough; i++) {}
    }

    /**
     * Fits one player among opponents whose ratings are given, which is known as its performance rating.
     *
     * @param closeEnoughElo the fit ends after the first step that is no longer than this
     * @param results gives all of the player's duels, each time that it is asked
     */
    public static Estimate performance(double startElo, double closeEnoughElo, Consumer<Opponents> results) {
        BradleyTerry fit = new BradleyTerry(
                terms -> results.accept(
                        (elo, played, points) -> terms.add(0, NONE, NONE, -UNITS_PER_ELO * elo, played, points)),
                new DMatrixRMaj(new double[] {PRIOR_PRECISION}),
                new DMatrixRMaj(new double[] {UNITS_PER_ELO * startElo}),
                UNITS_PER_ELO * closeEnoughElo);
        return new Estimate(
                ELO_PER_UNIT * fit.strength(0), ELO_PER_UNIT * Estimate.NORMAL_95 / Math.sqrt(fit.information.get(0)));
    }

    double strength(int parameter) {
        return strengths.get(parameter);
    }

    /** How sharply the posterior falls away from the fit: the negative of its Hessian. */
    DMatrixRMaj information() {
        return information;
    }

    static DMatrixRMaj prior(int parameters) {
        DMatrixRMaj prior = CommonOps_DDRM.identity(parameters);
        CommonOps_DDRM.scale(PRIOR_PRECISION, prior);
        prior.set(parameters - 1, parameters - 1, LEAD_PRECISION);
        return prior;
    }

    /** Adds {@code weight · xxᵀ}, where x is +1 for the first player and for the lead, and -1 for the second. */
    static void addOuterProduct(DMatrixRMaj sum, Pair pair, double weight) {
        addOuterProduct(sum, pair.first, pair.second, pair.leads ? sum.numRows - 1 : NONE, weight);
    }

    private static void addOuterProduct(DMatrixRMaj sum, int first, int second, int lead, double weight) {
        addRow(sum, first, first, second, lead, weight);
        addRow(sum, second, first, second, lead, -weight);
        addRow(sum, lead, first, second, lead, weight);
    }

    /** Adds {@code weight · x} to one row of a matrix. */
    private static void addRow(DMatrixRMaj sum, int row, int first, int second, int lead, double weight) {
        if (row != NONE) {
            int start = row * sum.numCols;
            sum.data[start + first] += weight;
            if (second != NONE) {
                sum.data[start + second] -= weight;
            }
            if (lead != NONE) {
                sum.data[start + lead] += weight;
            }
        }
    }

    /** Takes one step, halved until it helps because lopsided scores make Newton overshoot, and returns its size. */
    private double improve() {
        differentiate();
        DMatrixRMaj step = gradient.createLike();
        CommonOps_DDRM.solveSPD(information, gradient, step);
        while (CommonOps_DDRM.elementMaxAbs(step) > SAFE_STEP
                && logPosterior(CommonOps_DDRM.add(strengths, step, null)) < logPosterior(strengths)) {
            CommonOps_DDRM.scale(0.5, step);
        }
        CommonOps_DDRM.addEquals(strengths, step);
        return CommonOps_DDRM.elementMaxAbs(step);
    }

    /** Finds the posterior's slope and curvature at the present strengths. */
    private void differentiate() {
        information.setTo(prior);
        CommonOps_DDRM.mult(-1, prior, strengths, gradient);
        results.accept((first, second, lead, given, played, points) -> {
            double expected = logistic(edge(strengths, first, second, lead) + given);
            addRow(gradient, 0, first, second, lead, points - played * expected);
            addOuterProduct(information, first, second, lead, played * expected * (1 - expected));
        });
    }

    private double logPosterior(DMatrixRMaj at) {
        double[] sum = {-VectorVectorMult_DDRM.innerProdA(at, prior, at) / 2};
        results.accept((first, second, lead, given, played, points) -> {
            double edge = edge(at, first, second, lead) + given;
            sum[0] += points * edge - played * Math.log1p(Math.exp(edge));
        });
        return sum[0];
    }

    private static double edge(DMatrixRMaj at, int first, int second, int lead) {
        return at.get(first) - (second == NONE ? 0 : at.get(second)) + (lead == NONE ? 0 : at.get(lead));
    }

    private static double logistic(double edge) {
        return 1 / (1 + Math.exp(-edge));
    }
}
