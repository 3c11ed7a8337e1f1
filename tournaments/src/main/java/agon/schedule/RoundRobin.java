package agon.schedule;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import org.apache.commons.math3.util.Combinations;

/** In each round, every set of entrants that fills the seats meets. In a gauntlet, only the sets with the first. */
public final class RoundRobin implements Schedule {
    private final Seatings seatings = new Seatings();
    private final Combinations others;
    private final int fixed;
    private final int rounds;
    private Iterator<int[]> pairings = Collections.emptyIterator();
    private int round;

    public RoundRobin(int entrants, int seats, int rounds, boolean isGauntlet) {
        fixed = isGauntlet ? 1 : 0;
        others = new Combinations(entrants - fixed, seats - fixed);
        this.rounds = rounds;
    }

    @Override
    public List<Fixture> next() {
        if (!pairings.hasNext()) {
            if (round == rounds) {
                return List.of();
            }
            round++;
            pairings = others.iterator();
        }
        List<Integer> pairing = new ArrayList<>(Collections.nCopies(fixed, 0));
        for (int other : pairings.next()) {
            pairing.add(fixed + other);
        }
        return seatings.all(round, pairing);
    }

    @Override
    public int mostRounds() {
        return rounds;
    }

    @Override
    public long planned() {
        double matches = (double) rounds * (fixed == 1 ? others.getK() + 1 : 1);
        for (int seat = 0; seat < others.getK(); seat++) {
            matches *= others.getN() - seat;
        }
        return (long) matches;
    }

    @Override
    public boolean isAdaptive() {
        return false;
    }
}
