package agon.schedule;

import agon.definition.Extent;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.math3.util.Combinations;
import org.apache.commons.math3.util.CombinatoricsUtils;

/**
 * In each round, every set of entrants that fills the seats meets. A gauntlet has only the sets with the first entrant, and
 * with baselines a set has at most one other entrant. Each extension of the tournament follows with the sets that it adds.
 */
public final class RoundRobin implements Schedule {
    private final Seatings seatings = new Seatings();
    private final List<Extent> sizes;
    private final int seats;

    /** How many of the first entrants are in every set. */
    private final int fixed;

    /** How many of the first entrants play those that entered after them. */
    private final int baselines;

    private int size;
    private int round;

    /** The last to have entered among the present set. Sets are in the order of that number, so newcomers' come last. */
    private int newest = Integer.MAX_VALUE;

    private Iterator<int[]> partners = Collections.emptyIterator();

    public RoundRobin(int entrants, int seats, int rounds, boolean isGauntlet) {
        this(List.of(new Extent(entrants, rounds, 0)), seats, isGauntlet, entrants);
    }

    /** The {@code sizes} are what the tournament began as, and then what each extension made it. */
    public RoundRobin(List<Extent> sizes, int seats, boolean isGauntlet, int baselines) {
        this.sizes = sizes;
        this.seats = seats;
        this.baselines = baselines;
        fixed = isGauntlet ? 1 : 0;
    }

    @Override
    public List<Fixture> next() {
        if (!partners.hasNext()) {
            if (!nextNewest()) {
                return List.of();
            }
            partners = new Combinations(candidates(newest), seats - 1 - fixed).iterator();
        }
        List<Integer> pairing = new ArrayList<>(Collections.nCopies(fixed, 0));
        for (int partner : partners.next()) {
            pairing.add(fixed + partner);
        }
        pairing.add(newest);
        return seatings.all(round, pairing);
    }

    @Override
    public int mostRounds() {
        return sizes.get(sizes.size() - 1).rounds();
    }

    @Override
    public long planned() {
        double sets = IntStream.range(seats - 1, sizes.get(sizes.size() - 1).entrants())
                .mapToDouble(
                        entrant -> CombinatoricsUtils.binomialCoefficientDouble(candidates(entrant), seats - 1 - fixed))
                .sum();
        return (long) (sets * CombinatoricsUtils.factorialDouble(seats) * mostRounds());
    }

    @Override
    public boolean isAdaptive() {
        return false;
    }

    /** Moves on to the next entrant, and where need be to the next round or extension. It is false at the very end. */
    private boolean nextNewest() {
        if (newest < sizes.get(size).entrants()) {
            newest++;
        }
        while (newest >= sizes.get(size).entrants()) {
            if (round < sizes.get(size).rounds()) {
                round++;
                boolean wasPlayed = size > 0 && round <= sizes.get(size - 1).rounds();
                newest = wasPlayed ? sizes.get(size - 1).entrants() : seats - 1;
            } else if (size + 1 < sizes.size()) {
                size++;
                round = 0;
                newest = Integer.MAX_VALUE;
            } else {
                return false;
            }
        }
        return true;
    }

    /** How many earlier entrants may fill the free seats beside this one. */
    private int candidates(int entrant) {
        return Math.min(entrant, baselines) - fixed;
    }
}
