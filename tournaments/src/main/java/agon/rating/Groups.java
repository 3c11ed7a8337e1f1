package agon.rating;

import agon.rating.Duels.Pair;
import java.util.Collection;
import java.util.stream.IntStream;

/** Finds which players are linked by a chain of matches, by union-find. */
final class Groups {
    private Groups() {}

    /** For each player, one member of its group, the same for all members. */
    static int[] of(Collection<Pair> pairs, int players) {
        int[] parents = IntStream.range(0, players).toArray();
        for (Pair pair : pairs) {
            parents[root(parents, pair.first)] = root(parents, pair.second);
        }
        return IntStream.range(0, players).map(player -> root(parents, player)).toArray();
    }

    private static int root(int[] parents, int player) {
        int at = player;
        while (parents[at] != at) {
            parents[at] = parents[parents[at]];
            at = parents[at];
        }
        return at;
    }
}
