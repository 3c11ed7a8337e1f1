package agon.report;

import agon.standings.Crosstable;
import agon.standings.Measure;
import agon.standings.Ranked;
import java.util.BitSet;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.math3.special.Erf;

/** Three players, by their places, of whom each clearly beats the next and the third beats the first. */
record Cycle(int first, int second, int third) {
    /** How often a field whose ratings do explain its results may be said to have a cycle. */
    private static final double FALSE_ALARMS = 0.01;

    /** The one with the best-placed player, if there is any. */
    static Optional<Cycle> find(Ranked ranked, long matches) {
        Crosstable table = ranked.crosstable();
        if (table == null || table.played.length < 3 || !(ranked.places().get(0).measure() instanceof Measure.Elo)) {
            return Optional.empty();
        }
        return find(table.points, table.played, 1 - ranked.repeats() / (double) matches);
    }

    /** @param distinct the share of the matches that were no repeats, and so are evidence */
    static Optional<Cycle> find(double[][] points, int[][] played, double distinct) {
        int players = played.length;
        // A false cycle takes three flukes in one of so many triangles. Or it takes one, so that must be rare too.
        double triangles = players * (players - 1.0) * (players - 2) / 3;
        double fluke = Math.min(FALSE_ALARMS, Math.cbrt(FALSE_ALARMS / triangles));
        double clear = Math.sqrt(2) * Erf.erfcInv(2 * fluke);
        BitSet[] beats = Stream.generate(BitSet::new).limit(players).toArray(BitSet[]::new);
        BitSet[] losesTo = Stream.generate(BitSet::new).limit(players).toArray(BitSet[]::new);
        for (int one = 0; one < players; one++) {
            for (int other = 0; other < players; other++) {
                if ((points[one][other] - points[other][one]) * Math.sqrt(distinct)
                        > clear * Math.sqrt(played[one][other])) {
                    beats[one].set(other);
                    losesTo[other].set(one);
                }
            }
        }
        for (int first = 0; first < players; first++) {
            for (int second : beats[first].stream().toArray()) {
                if (beats[second].intersects(losesTo[first])) {
                    losesTo[first].and(beats[second]);
                    return Optional.of(new Cycle(first, second, losesTo[first].nextSetBit(0)));
                }
            }
        }
        return Optional.empty();
    }
}
