package agon.rating;

import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/**
 * Results between two players, grouped by opening. Each takes one long, so that millions fit in memory and sorting
 * puts exact repeats side by side. From the top bit: 0, first player, second player, lead, half points, line.
 */
public final class Duels {
    public static final int MAX_PLAYERS = 2000;

    private static final int HALVES_SHIFT = 32;
    private static final int LEAD_SHIFT = 34;
    private static final int SECOND_SHIFT = 35;
    private static final int FIRST_SHIFT = 46;

    private final Map<Integer, Cluster> clusters = new HashMap<>();
    private final Map<Integer, Pair> pairs = new HashMap<>();
    private final Cluster unrelated = new Cluster();

    /** All the duels of two players in one order of seats. {@code points} are the first's. */
    public static final class Pair {
        public final int first;
        public final int second;

        /** Whether the first player had the game's first seat, as it always has when there are two. */
        final boolean leads;

        private int played;
        private double points;

        /** Where a fit keeps the first player's expected score, since it is needed for every duel. */
        double expected;

        /** Where a fit sums the squares of how often each distinct duel was played. */
        double tosses;

        private Pair(int first, int second, boolean leads) {
            this.first = first;
            this.second = second;
            this.leads = leads;
        }

        public int played() {
            return played;
        }

        public double points() {
            return points;
        }
    }

    /** Sees each distinct duel once, with how often exactly that match was played. */
    interface Visitor {
        void duel(Pair pair, double score, int times);

        /** Follows the duels that share an opening. */
        void endCluster();
    }

    /**
     * Adds one duel.
     *
     * @param opening negative where the duel shares its start with no other
     * @param line a hash of the moves
     * @param score the first player's: 0, ½ or 1
     */
    public void add(int opening, int line, int first, int second, boolean leads, double score) {
        long duel = (long) first << FIRST_SHIFT
                | (long) second << SECOND_SHIFT
                | (leads ? 1L : 0L) << LEAD_SHIFT
                | Math.round(2 * score) << HALVES_SHIFT
                | Integer.toUnsignedLong(line);
        Pair pair = pairs.computeIfAbsent(pairKey(duel), key -> new Pair(first, second, leads));
        pair.played++;
        pair.points += score;
        (opening < 0 ? unrelated : clusters.computeIfAbsent(opening, key -> new Cluster())).add(duel);
    }

    public Collection<Pair> pairs() {
        return pairs.values();
    }

    void visit(Visitor visitor) {
        for (Cluster cluster : clusters.values()) {
            long[] duels = cluster.duels;
            Arrays.sort(duels, 0, cluster.size);
            int from = 0;
            for (int i = 1; i <= cluster.size; i++) {
                if (i == cluster.size || duels[i] != duels[from]) {
                    visit(visitor, duels[from], i - from);
                    from = i;
                }
            }
            visitor.endCluster();
        }
        for (int i = 0; i < unrelated.size; i++) {
            visit(visitor, unrelated.duels[i], 1);
            visitor.endCluster();
        }
    }

    private void visit(Visitor visitor, long duel, int times) {
        visitor.duel(Objects.requireNonNull(pairs.get(pairKey(duel))), (duel >>> HALVES_SHIFT & 3) / 2.0, times);
    }

    /** The players and the lead, multiplied by an odd number so that they spread over a hash table. */
    private static int pairKey(long duel) {
        return (int) (duel >>> LEAD_SHIFT) * 0x9E3779B1;
    }

    private static final class Cluster {
        private long[] duels = new long[2];
        private int size;

        void add(long duel) {
            if (size == duels.length) {
                duels = Arrays.copyOf(duels, size + size / 2);
            }
            duels[size++] = duel;
        }
    }
}
