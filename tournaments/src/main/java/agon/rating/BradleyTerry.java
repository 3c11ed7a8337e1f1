package agon.rating;

import agon.rating.Duels.Pair;
import java.util.Collection;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;

/**
 * The strengths that best explain all results at once, found by Newton's method. A player scores {@code 1 / (1 +
 * e^-d)} on average against one that is {@code d} weaker, and a draw is half a win. One more parameter, after the
 * players', is the worth of the first seat.
 */
public final class BradleyTerry {
    public static final double ELO_PER_UNIT = 400 / Math.log(10);

    /** A normal prior of σ = 1000 Elo keeps a perfect score finite. A tighter one would shrink a wide field. */
    public static final double PRIOR_PRECISION = Math.pow(ELO_PER_UNIT / 1000, 2);

    /** σ = 200 Elo. With the players' prior, a sweep from one seat would carry that seat and its player off together. */
    private static final double LEAD_PRECISION = Math.pow(ELO_PER_UNIT / 200, 2);

    private static final double CLOSE_ENOUGH = 1e-7;
    private static final int MOST_STEPS = 100;

    private final Collection<Pair> pairs;
    private final int lead;
    private DMatrixRMaj strengths;

    BradleyTerry(Collection<Pair> pairs, int players) {
        this.pairs = pairs;
        lead = players;
        strengths = new DMatrixRMaj(players + 1, 1);
        for (int i = 0; i < MOST_STEPS && improve() > CLOSE_ENOUGH; i++) {}
        pairs.forEach(pair -> pair.expected = expected(pair, strengths));
    }

    double strength(int parameter) {
        return strengths.get(parameter);
    }

    /** How sharply the posterior falls away from the fit: the negative of its Hessian. */
    DMatrixRMaj information() {
        DMatrixRMaj information = prior(lead + 1);
        for (Pair pair : pairs) {
            double expected = expected(pair, strengths);
            addOuterProduct(information, pair, pair.played() * expected * (1 - expected));
        }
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
        int[] at = {pair.first, pair.second, sum.numRows - 1};
        int terms = pair.leads ? 3 : 2;
        for (int i = 0; i < terms; i++) {
            for (int j = 0; j < terms; j++) {
                sum.add(at[i], at[j], (i == 1) == (j == 1) ? weight : -weight);
            }
        }
    }

    /** Takes one step, halved until it helps because lopsided scores make Newton overshoot, and returns its size. */
    private double improve() {
        DMatrixRMaj step = new DMatrixRMaj(lead + 1, 1);
        CommonOps_DDRM.solveSPD(information(), gradient(), step);
        double before = logPosterior(strengths);
        DMatrixRMaj next = CommonOps_DDRM.add(strengths, step, null);
        while (logPosterior(next) < before && CommonOps_DDRM.elementMaxAbs(step) > CLOSE_ENOUGH) {
            CommonOps_DDRM.scale(0.5, step);
            CommonOps_DDRM.add(strengths, step, next);
        }
        strengths = next;
        return CommonOps_DDRM.elementMaxAbs(step);
    }

    private DMatrixRMaj gradient() {
        DMatrixRMaj gradient = pull(strengths);
        for (Pair pair : pairs) {
            double surprise = pair.points() - pair.played() * expected(pair, strengths);
            gradient.plus(pair.first, surprise);
            gradient.plus(pair.second, -surprise);
            gradient.plus(lead, pair.leads ? surprise : 0);
        }
        return gradient;
    }

    /** The gradient of the prior's logarithm. */
    private DMatrixRMaj pull(DMatrixRMaj at) {
        DMatrixRMaj pull = at.copy();
        CommonOps_DDRM.scale(-PRIOR_PRECISION, pull);
        pull.set(lead, -LEAD_PRECISION * at.get(lead));
        return pull;
    }

    private double logPosterior(DMatrixRMaj at) {
        double sum = CommonOps_DDRM.dot(at, pull(at)) / 2;
        for (Pair pair : pairs) {
            double edge = edge(pair, at);
            sum += pair.points() * edge - pair.played() * Math.log1p(Math.exp(edge));
        }
        return sum;
    }

    private double expected(Pair pair, DMatrixRMaj at) {
        return 1 / (1 + Math.exp(-edge(pair, at)));
    }

    private double edge(Pair pair, DMatrixRMaj at) {
        return at.get(pair.first) - at.get(pair.second) + (pair.leads ? at.get(lead) : 0);
    }
}
