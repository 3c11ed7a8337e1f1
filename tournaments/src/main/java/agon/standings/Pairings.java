package agon.standings;

import agon.definition.Format;
import agon.rating.Duels;
import agon.result.Result;
import java.util.BitSet;

/** Whether results decided who met whom and how often, which the fit of ratings has to allow for. */
interface Pairings {
    /** Play that stops when the results say so stops when luck is at an extreme, where 95% takes 2.45 standard errors. */
    double SEQUENTIAL_WIDENING = 1.25;

    static Pairings of(Format format) {
        return new Known(format instanceof Format.ByResults, format.mayEndEarly() ? SEQUENTIAL_WIDENING : 1);
    }

    boolean wereChosen();

    /** How much wider than usual the intervals must be. */
    default double widening() {
        return 1;
    }

    default void add(Result result) {}

    record Known(boolean wereChosen, double widening) implements Pairings {}

    /** For results from elsewhere. A fixed schedule plays the same pairings in every round, and the others don't. */
    final class Inferred implements Pairings {
        private final BitSet inFirstRound = new BitSet();
        private final BitSet inAnyRound = new BitSet();

        @Override
        public void add(Result result) {
            if (result.seats().size() == 2) {
                int pair = result.seats().get(0).player() * Duels.MAX_PLAYERS
                        + result.seats().get(1).player();
                inAnyRound.set(pair);
                if (result.round() <= 1) {
                    inFirstRound.set(pair);
                }
            }
        }

        @Override
        public boolean wereChosen() {
            return !inFirstRound.equals(inAnyRound);
        }
    }
}
