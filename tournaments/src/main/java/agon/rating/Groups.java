package agon.rating;

import java.util.stream.IntStream;

/** Finds which players are linked by a chain of matches, by union-find. */
final class Groups {
    private final int[] parents;

    Groups(int players) {
        parents = IntStream.range(0, players).toArray();
    }

    void link(int one, int other) {
        parents[of(one)] = of(other);
    }

    /** One member of the player's group, the same for all members. */
    int of(int player) {
        int at = player;
        while (parents[at] != at) {
            parents[at] = parents[parents[at]];
            at = parents[at];
        }
        return at;
    }

    /** Takes from each player's value the mean of its group. One that is alone keeps its value. */
    double[] centred(double[] values) {
        double[] sums = new double[parents.length];
        int[] sizes = new int[parents.length];
        for (int player = 0; player < parents.length; player++) {
            sums[of(player)] += values[player];
            sizes[of(player)]++;
        }
        double[] centred = values.clone();
        for (int player = 0; player < parents.length; player++) {
            centred[player] -= sizes[of(player)] > 1 ? sums[of(player)] / sizes[of(player)] : 0;
        }
        return centred;
    }
}
