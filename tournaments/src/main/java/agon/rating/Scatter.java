package agon.rating;

import agon.rating.Duels.Pair;
import org.ejml.data.DMatrixRMaj;

/** How much the results vary about a fit, measured in two ways. */
final class Scatter implements Duels.Visitor {
    /** As observed from one opening to the next. It knows of draws and of unfair openings, but needs much data. */
    final DMatrixRMaj observed;

    /** As the model expects if distinct matches are independent coin tosses. A repeat is the same toss again. */
    final DMatrixRMaj expected;

    /** For each player, the number of openings that it played. */
    final int[] openings;

    long repeats;

    private final double[] surprise;
    private final boolean[] isPresent;
    private final int[] present;
    private int count;

    Scatter(int players) {
        observed = new DMatrixRMaj(players + 1, players + 1);
        expected = BradleyTerry.prior(players + 1);
        openings = new int[players + 1];
        surprise = new double[players + 1];
        isPresent = new boolean[players + 1];
        present = new int[players + 1];
    }

    @Override
    public void duel(Pair pair, double score, int times) {
        repeats += times - 1;
        BradleyTerry.addOuterProduct(expected, pair, (double) times * times * pair.expected * (1 - pair.expected));
        double gain = times * (score - pair.expected);
        credit(pair.first, gain);
        credit(pair.second, -gain);
        if (pair.leads) {
            credit(surprise.length - 1, gain);
        }
    }

    @Override
    public void endCluster() {
        for (int i = 0; i < count; i++) {
            for (int j = 0; j < count; j++) {
                observed.add(present[i], present[j], surprise[present[i]] * surprise[present[j]]);
            }
        }
        while (count > 0) {
            int parameter = present[--count];
            openings[parameter]++;
            surprise[parameter] = 0;
            isPresent[parameter] = false;
        }
    }

    private void credit(int parameter, double gain) {
        if (!isPresent[parameter]) {
            isPresent[parameter] = true;
            present[count++] = parameter;
        }
        surprise[parameter] += gain;
    }
}
