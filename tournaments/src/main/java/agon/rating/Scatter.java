package agon.rating;

import agon.rating.Duels.Pair;
import java.util.Arrays;

/** How much the results vary about a fit, measured in two ways. */
final class Scatter implements Duels.Visitor {
    /** As observed from one opening to the next. It knows of draws and of unfair openings, but needs much data. */
    final Covariance observed;

    /** As the model expects if distinct matches are independent coin tosses. A repeat is the same toss again. */
    final Covariance expected;

    /** For each player, the number of openings that it played. */
    final int[] openings;

    /** For each player, the squares of the points by which it beat the fit on each opening, summed. */
    final double[] squares;

    long repeats;
    private final int lead;
    private final long[] draws;
    private final double[] surprises;
    private final int[] present;

    /** Where each parameter is among those {@link #present} in the cluster at hand, or -1. */
    private final int[] places;

    private int count;

    /** The {@code dependence} of a player's duels within one match multiplies the variance that is expected. */
    Scatter(Duels duels, BradleyTerry fit, Groups groups, double dependence) {
        lead = fit.players();
        observed = Covariance.of(fit.information, groups);
        expected = Covariance.of(fit.information, groups);
        openings = new int[lead + 1];
        draws = new long[lead];
        squares = new double[lead + 1];
        surprises = new double[lead + 1];
        present = new int[lead + 1];
        places = new int[lead + 1];
        Arrays.fill(places, -1);
        for (Pair pair : duels.pairs()) {
            pair.expected = fit.expected(pair);
            pair.tosses = 0;
        }
        duels.visit(this);
        for (Pair pair : duels.pairs()) {
            double decisiveness = Math.max(decisiveness(pair.first, fit), decisiveness(pair.second, fit));
            double push = Math.sqrt(decisiveness * dependence * pair.tosses * pair.expected * (1 - pair.expected));
            expected.add(
                    new int[] {pair.first, pair.second, lead}, new double[] {push, -push, push}, pair.leads ? 3 : 2);
        }
    }

    @Override
    public void duel(Pair pair, double score, int times) {
        repeats += times - 1;
        pair.tosses += (double) times * times;
        if (score == 0.5) {
            draws[pair.first] += times;
            draws[pair.second] += times;
        }
        double gain = times * (score - pair.expected);
        credit(pair.first, gain);
        credit(pair.second, -gain);
        if (pair.leads) {
            credit(lead, gain);
        }
    }

    @Override
    public void endCluster() {
        observed.add(present, surprises, count);
        while (count > 0) {
            int parameter = present[--count];
            openings[parameter]++;
            squares[parameter] += surprises[count] * surprises[count];
            surprises[count] = 0;
            places[parameter] = -1;
        }
    }

    /**
     * What share of a coin toss's variance a player's results have, given that each draw takes ¼ off it. The share is
     * never taken for less than half, since a run of draws may say more about the openings than about the players.
     */
    private double decisiveness(int player, BradleyTerry fit) {
        double tosses = fit.information.diagonal(player) - fit.precisions[player];
        return Math.max(0.5, 1 - draws[player] / 4.0 / (tosses + 1));
    }

    private void credit(int parameter, double gain) {
        if (places[parameter] < 0) {
            places[parameter] = count;
            present[count++] = parameter;
        }
        surprises[places[parameter]] += gain;
    }
}
