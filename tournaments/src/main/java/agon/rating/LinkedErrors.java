package agon.rating;

import static agon.rating.BradleyTerry.WIDE_PRECISION;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;

/**
 * The errors of bots that are rated against each other and against the agents of a scale. A bot inherits the errors of
 * its opponents, and all inherit the scale's. To keep that quick for any number of bots, those of similar rating share
 * a band, and only the bands are solved for together. A small field has a band for each bot, which is exact.
 */
public final class LinkedErrors {
    private static final int MOST_BANDS = 64;

    /** Stands for the scale's zero, in place of a band. */
    private static final int ZERO = -1;

    private final Ratings scale;
    private final int agents;
    private final int bands;

    /** By player. The agents follow the bands, each with a number of its own. */
    private final int[] bandOf;

    private final int[] sizes;
    private final double[] information;
    private final double[] noise;
    private final double[] bandInformation;

    /** How each band's surprise falls as its own and each other band's ratings rise. */
    private final DMatrixRMaj slopes;

    private final DMatrixRMaj luck;
    private final DMatrixRMaj toAgents;
    private final Map<List<Integer>, Double> variances = new HashMap<>();

    /** {@code agents} are in the order of the {@code scale}, and {@code bots} in the order of their ratings. */
    public LinkedErrors(Ratings scale, List<Integer> agents, List<Integer> bots, int players) {
        this.scale = scale;
        this.agents = agents.size();
        bands = Math.max(1, Math.min(bots.size(), MOST_BANDS));
        bandOf = new int[players];
        sizes = new int[bands];
        information = new double[players];
        noise = new double[players];
        bandInformation = new double[bands];
        slopes = new DMatrixRMaj(bands, bands);
        luck = new DMatrixRMaj(bands, bands);
        toAgents = new DMatrixRMaj(bands, agents.size());
        for (int i = 0; i < agents.size(); i++) {
            bandOf[agents.get(i)] = bands + i;
        }
        for (int i = 0; i < bots.size(); i++) {
            bandOf[bots.get(i)] = i * bands / bots.size();
            sizes[i * bands / bots.size()]++;
            addOwn(bots.get(i), WIDE_PRECISION, 1);
        }
    }

    /**
     * Adds one duel to a bot's rating.
     *
     * @param dependence how many times its luck counts, which is more than once if it was repeated
     * @param isMutual whether the opponent's rating rests on it too
     */
    public void add(int bot, int opponent, double expectedScore, double dependence, boolean isMutual) {
        double weight = expectedScore * (1 - expectedScore);
        addOwn(bot, weight, dependence);
        if (bandOf[opponent] >= bands) {
            toAgents.add(bandOf[bot], bandOf[opponent] - bands, weight);
        } else {
            slopes.add(bandOf[bot], bandOf[opponent], -weight);
            luck.add(bandOf[bot], bandOf[opponent], isMutual ? -weight * dependence : 0);
        }
    }

    /** Ends the adding. After it, the three matrices are about ratings and no longer about surprises. */
    public void solve() {
        if (sizes[0] == 0) {
            return;
        }
        CommonOps_DDRM.invert(slopes);
        if (agents == 0) {
            centre();
        }
        CommonOps_DDRM.multTransB(CommonOps_DDRM.mult(slopes, luck, null), slopes, luck);
        toAgents.setTo(CommonOps_DDRM.mult(slopes, toAgents, null));
    }

    /** Half the width of a rating's 95% interval. */
    public double error(int player) {
        return error(own(player) + between(bandOf[player], ZERO));
    }

    /** The same for the difference between two ratings. */
    public double error(int one, int other) {
        return one == other ? 0 : error(own(one) + own(other) + between(bandOf[one], bandOf[other]));
    }

    private static double error(double variance) {
        return Estimate.NORMAL_95 * Math.sqrt(Math.max(0, variance));
    }

    private void addOwn(int bot, double weight, double dependence) {
        int band = bandOf[bot];
        information[bot] += weight;
        noise[bot] += weight * dependence;
        bandInformation[band] += weight;
        slopes.add(band, band, weight);
        luck.add(band, band, weight * dependence);
    }

    /** With no agents, the scale's zero is the bots' mean. */
    private void centre() {
        double bots = Arrays.stream(sizes).sum();
        for (int column = 0; column < bands; column++) {
            double mean = 0;
            for (int band = 0; band < bands; band++) {
                mean += sizes[band] / bots * slopes.get(band, column);
            }
            for (int band = 0; band < bands; band++) {
                slopes.add(band, column, -mean);
            }
        }
    }

    /** The variance of a bot about its band. */
    private double own(int player) {
        double own = information[player];
        return own == 0 ? 0 : inElo(noise[player] / (own * own) * (1 - own / bandInformation[bandOf[player]]));
    }

    /** The variance of the difference between two bands, agents or zeros. */
    private double between(int one, int other) {
        return variances.computeIfAbsent(List.of(one, other), pair -> {
            double[] weights = new double[agents];
            Arrays.setAll(weights, agent -> follows(one, agent) - follows(other, agent));
            double ofBands = luck(one, one) + luck(other, other) - luck(one, other) - luck(other, one);
            // A lone agent is the scale, so it has no error.
            return inElo(ofBands) + (agents > 1 ? scale.sum(weights).variance() : 0);
        });
    }

    /** How far a band moves when an agent's rating moves by 1. */
    private double follows(int band, int agent) {
        return isOfBots(band) ? toAgents.get(band, agent) : band == bands + agent ? 1 : 0;
    }

    private double luck(int one, int other) {
        return isOfBots(one) && isOfBots(other) ? luck.get(one, other) : 0;
    }

    private boolean isOfBots(int band) {
        return band != ZERO && band < bands;
    }

    private static double inElo(double variance) {
        return variance * BradleyTerry.ELO_PER_UNIT * BradleyTerry.ELO_PER_UNIT;
    }
}
