package agon.rating;

import static agon.rating.BradleyTerry.ELO_PER_UNIT;

import agon.rating.Duels.Pair;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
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

    private final BradleyTerry fit;
    private final Scatter scatter;
    private final Groups groups;
    private final double[] strengths;

    /** The strengths under another prior. The square of a disagreement is added to the variance. */
    private final double[] rivalStrengths;

    private final double[] won;
    private final double[] dropped;

    /** A player's duels within one match rise and fall together. This is the variance of a rank over theirs. */
    private final double dependence;

    /** The error that comes of pulling ratings towards the prior. The scatter that is expected includes it. */
    private final Covariance shrinkage;

    private final boolean isShrunk;

    /** Fits duels whose pairings were fixed in advance. Each match gave one for every two of its {@code seats}. */
    public Ratings(Duels duels, int players, int seats) {
        this(duels, players, seats, false);
    }

    private Ratings(Duels duels, int players, int seats, boolean isShrunk) {
        this.isShrunk = isShrunk;
        dependence = dependence(seats);
        groups = new Groups(players);
        won = new double[players];
        dropped = new double[players];
        for (Pair pair : duels.pairs()) {
            groups.link(pair.first, pair.second);
            won[pair.first] += pair.points();
            dropped[pair.second] += pair.points();
            won[pair.second] += pair.played() - pair.points();
            dropped[pair.first] += pair.played() - pair.points();
        }
        fit = new BradleyTerry(duels.pairs(), players);
        FieldSpread spread =
                isShrunk && !duels.pairs().isEmpty() ? new FieldSpread(duels, fit, groups, played()) : null;
        fit.fit();
        strengths = groups.centred(
                IntStream.range(0, players).mapToDouble(fit::strength).toArray());
        rivalStrengths = spread == null ? strengths : rivalStrengths(duels, spread);
        scatter = new Scatter(duels, fit, groups, dependence);
        shrinkage = Covariance.of(fit.information, groups);
        for (Covariance covariance : List.of(shrinkage, scatter.expected)) {
            double dispersion = spread == null ? 1 : spread.dispersion();
            for (int i = 0; i <= players; i++) {
                covariance.add(new int[] {i}, new double[] {Math.sqrt(dispersion * fit.precisions[i])}, 1);
            }
            if (spread != null) {
                spread.addDoubt(covariance);
            }
        }
    }

    /** Fits duels of two seats whose pairings were chosen by earlier results, as in a Swiss. See {@link FieldSpread}. */
    public static Ratings ofChosenPairings(Duels duels, int players) {
        return new Ratings(duels, players, 2, true);
    }

    /** By what factor the duels of a match with so many seats vary more than independent ones. */
    public static double dependence(int seats) {
        return (seats + 1) / 3.0;
    }

    /** The rating against the mean of the player's group. */
    public Estimate elo(int player) {
        return estimate(new int[] {player}, new double[] {1});
    }

    /** The rating on an anchor's scale. With no anchor, or one in another group, it is against the group's mean. */
    public Estimate elo(int player, @Nullable Anchor anchor) {
        return anchor != null && group(player) == group(anchor.player())
                ? lead(player, anchor.player()).plus(anchor.elo())
                : elo(player);
    }

    /** What the fit assumed of a player before its results, on the same scale. */
    public Estimate prior(int player, @Nullable Anchor anchor) {
        double zero = elo(player, anchor).value() - ELO_PER_UNIT * fit.strength(player);
        return new Estimate(zero, BradleyTerry.error(fit.precisions[player]));
    }

    /** By how much one player is better than another of its group. */
    public Gap gap(int better, int worse) {
        return Gap.ofElo(lead(better, worse), 0);
    }

    /** A sum of ratings, with a weight for every player. */
    public Estimate sum(double[] weights) {
        int[] players =
                IntStream.range(0, weights.length).filter(i -> weights[i] != 0).toArray();
        return estimate(
                players, Arrays.stream(players).mapToDouble(i -> weights[i]).toArray());
    }

    public double firstSeatElo() {
        return ELO_PER_UNIT * fit.strength(fit.players());
    }

    /** Equal for players that are linked by matches. Ratings from different groups can't be compared. */
    public int group(int player) {
        return groups.of(player);
    }

    /** How many duels repeated an earlier one move for move. */
    public long repeats() {
        return scatter.repeats;
    }

    /** Whether the player did exactly as well on every opening, of two or more. */
    public boolean hasNoSpread(int player) {
        return scatter.openings[player] > 1 && scatter.squares[player] < 1e-9 * won[player];
    }

    private double[] rivalStrengths(Duels duels, FieldSpread spread) {
        double[] rival = FieldShape.strengths(fit, duels.pairs(), played(), spread.dispersion());
        spread.allowForHiddenOutliers(rival);
        return groups.centred(rival);
    }

    private int[] played() {
        return IntStream.range(0, won.length)
                .filter(i -> won[i] + dropped[i] > 0)
                .toArray();
    }

    private Estimate lead(int one, int other) {
        return one == other ? new Estimate(0, 0) : estimate(new int[] {one, other}, new double[] {1, -1});
    }

    private Estimate estimate(int[] players, double[] weights) {
        double value = 0;
        double rival = 0;
        int openings = Integer.MAX_VALUE;
        boolean hasEnough = players.length > 0;
        for (int i = 0; i < players.length; i++) {
            value += weights[i] * strengths[players[i]];
            rival += weights[i] * rivalStrengths[players[i]];
            openings = Math.min(openings, scatter.openings[players[i]]);
            hasEnough &= hasEnough(players[i]);
        }
        double expected = scatter.expected.variance(players, weights);
        double observed = scatter.observed.variance(players, weights) * openings / Math.max(openings - 1, 1);
        // The scatter of just those results that decide it. Busy players can still be linked by one match or a sweep.
        double decisive = observed / Math.pow(expected / dependence, 2);
        double error = hasEnough && decisive >= ENOUGH_SCATTER
                ? Estimate.student95(openings)
                        * Math.sqrt(observed + (isShrunk ? shrinkage.variance(players, weights) : 0))
                : Estimate.NORMAL_95 * Math.sqrt(Math.max(observed, expected));
        return new Estimate(
                ELO_PER_UNIT * value, ELO_PER_UNIT * Math.hypot(error, Estimate.NORMAL_95 * (value - rival)));
    }

    private boolean hasEnough(int player) {
        return scatter.openings[player] >= ENOUGH_OPENINGS
                && Math.min(won[player], dropped[player]) >= ENOUGH_POINTS
                && scatter.squares[player] >= ENOUGH_SCATTER;
    }
}
