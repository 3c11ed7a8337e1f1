package agon.rating;

import static agon.rating.BradleyTerry.ELO_PER_UNIT;

import agon.rating.Duels.Pair;
import java.util.Arrays;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.jspecify.annotations.Nullable;

/**
 * Elo ratings that average 0, with 95% intervals from the sandwich estimator, clustered by opening. The sandwich
 * collapses on little data (it would call 20-0 certain), so there the model's own wider variance is taken instead.
 */
public final class Ratings {
    private static final int ENOUGH_OPENINGS = 30;
    private static final double ENOUGH_POINTS = 10;

    /** In squared points: as much as five rounds won or lost outright by an equal player. */
    private static final double ENOUGH_SCATTER = 5;

    private final int players;
    private final BradleyTerry fit;
    private final Scatter scatter;
    private final int[] groups;
    private final double[] won;
    private final double[] dropped;
    private final DMatrixRMaj bread;
    private final DMatrixRMaj sandwich;
    private final DMatrixRMaj model;

    /** Fits duels of two seats whose pairings were chosen by earlier results, as in a Swiss. */
    public static Ratings ofChosenPairings(Duels duels, int players) {
        return new Ratings(duels, players, 2);
    }

    /** Fits the duels, of which each match gave one for every two of its {@code seats}. */
    public Ratings(Duels duels, int players, int seats) {
        this.players = players;
        fit = new BradleyTerry(duels.pairs(), players);
        scatter = new Scatter(players);
        duels.visit(scatter);
        groups = Groups.of(duels.pairs(), players);
        won = new double[players];
        dropped = new double[players];
        for (Pair pair : duels.pairs()) {
            won[pair.first] += pair.points();
            dropped[pair.second] += pair.points();
            won[pair.second] += pair.played() - pair.points();
            dropped[pair.first] += pair.played() - pair.points();
        }
        bread = fit.information();
        CommonOps_DDRM.invertSPD(bread, bread);
        centre(bread);
        sandwich = sandwich(bread, scatter.observed);
        model = sandwich(bread, scatter.expected);
        // A player's duels within one match rise and fall together. This is the variance of a rank over theirs.
        CommonOps_DDRM.scale((seats + 1) / 3.0, model);
    }

    /** The rating against the mean of the player's group. */
    public Estimate elo(int player) {
        double error = error(covariance -> covariance.get(player, player), player, player);
        return new Estimate(ELO_PER_UNIT * fit.strength(player), ELO_PER_UNIT * error);
    }

    /** The rating on an anchor's scale. With no anchor, or one in another group, it is against the group's mean. */
    public Estimate elo(int player, @Nullable Anchor anchor) {
        if (anchor == null || groups[player] != groups[anchor.player()]) {
            return elo(player);
        }
        Estimate lead = player == anchor.player()
                ? new Estimate(0, 0)
                : gap(player, anchor.player()).lead();
        return new Estimate(anchor.elo() + lead.value(), lead.error());
    }

    /** By how much one player is better than another of its group. */
    public Gap gap(int better, int worse) {
        double difference = fit.strength(better) - fit.strength(worse);
        double error = error(covariance -> gapVariance(covariance, better, worse), better, worse);
        return Gap.ofElo(new Estimate(ELO_PER_UNIT * difference, ELO_PER_UNIT * error));
    }

    public double firstSeatElo() {
        return ELO_PER_UNIT * fit.strength(players);
    }

    /** Equal for players that are linked by matches. Ratings from different groups can't be compared. */
    public int group(int player) {
        return groups[player];
    }

    /** How many duels repeated an earlier one move for move. */
    public long repeats() {
        return scatter.repeats;
    }

    /** Whether the player did exactly as well on every opening, of two or more. */
    public boolean hasNoSpread(int player) {
        return scatter.openings[player] > 1 && scatter.observed.get(player, player) < 1e-9 * won[player];
    }

    /** Half the width of a 95% interval, for the quantity whose {@code variance} is read from a covariance matrix. */
    private double error(ToDoubleFunction<DMatrixRMaj> variance, int one, int other) {
        int openings = Math.min(scatter.openings[one], scatter.openings[other]);
        double seen = Math.max(variance.applyAsDouble(sandwich), 0);
        double observed = Math.sqrt(seen * openings / Math.max(openings - 1, 1));
        // The scatter of just those results that decide it. Busy players can still be linked by one match or a sweep.
        double decisive = seen / Math.pow(variance.applyAsDouble(bread), 2);
        return hasEnough(one) && hasEnough(other) && decisive >= ENOUGH_SCATTER
                ? Estimate.student95(openings) * observed
                : Estimate.NORMAL_95 * Math.max(observed, Math.sqrt(variance.applyAsDouble(model)));
    }

    private boolean hasEnough(int player) {
        return scatter.openings[player] >= ENOUGH_OPENINGS
                && Math.min(won[player], dropped[player]) >= ENOUGH_POINTS
                && scatter.observed.get(player, player) >= ENOUGH_SCATTER;
    }

    /** Results say nothing of a group's mean, so its uncertainty is taken out of each member's. */
    private void centre(DMatrixRMaj inverse) {
        Arrays.stream(groups).distinct().forEach(group -> {
            int[] members =
                    IntStream.range(0, players).filter(i -> groups[i] == group).toArray();
            for (int column = 0; column <= players && members.length > 1; column++) {
                double sum = 0;
                for (int member : members) {
                    sum += inverse.get(member, column);
                }
                for (int member : members) {
                    inverse.add(member, column, -sum / members.length);
                }
            }
        });
    }

    private static DMatrixRMaj sandwich(DMatrixRMaj bread, DMatrixRMaj filling) {
        return CommonOps_DDRM.multTransB(CommonOps_DDRM.mult(bread, filling, null), bread, null);
    }

    private static double gapVariance(DMatrixRMaj covariance, int one, int other) {
        return covariance.get(one, one) + covariance.get(other, other) - 2 * covariance.get(one, other);
    }
}
