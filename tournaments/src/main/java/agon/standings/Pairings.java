package agon.standings;

import agon.definition.Format;
import agon.rating.Duels;
import agon.result.Result;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/** Whether results decided who met whom and how often, which the fit of ratings has to allow for. */
interface Pairings {
    /** Play that stops when the results say so stops when luck is at an extreme, where 95% takes 2.45 standard errors. */
    double SEQUENTIAL_WIDENING = 1.25;

    static Pairings of(Format format) {
        return new Known(format instanceof Format.ByResults, format.mayEndEarly() ? SEQUENTIAL_WIDENING : 1);
    }

    boolean wereChosen(Duels duels);

    /** How much wider than usual the intervals must be. */
    default double widening() {
        return 1;
    }

    default void add(Result result) {}

    record Known(boolean byResults, double widening) implements Pairings {
        @Override
        public boolean wereChosen(Duels duels) {
            return byResults;
        }
    }

    /**
     * For results from elsewhere. A fixed schedule plays the same pairings in every round, and the others don't. Where a
     * file has no rounds, the results themselves must show it.
     */
    final class Inferred implements Pairings {
        /** In standard deviations. */
        private static final double CLEAR_SIGN = 2;

        private boolean hasRounds;
        private final BitSet inFirstRound = new BitSet();
        private final BitSet inAnyRound = new BitSet();

        @Override
        public void add(Result result) {
            hasRounds |= result.round() > 0;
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
        public boolean wereChosen(Duels duels) {
            return hasRounds ? !inFirstRound.equals(inAnyRound) : !inAnyRound.isEmpty() && likeMetLike(duels);
        }

        /**
         * Whether players that did well against others met each other more than chance explains. Their own matches are
         * left out, since there one's gain is the other's loss.
         */
        private static boolean likeMetLike(Duels duels) {
            double[] netWins = new double[Duels.MAX_PLAYERS];
            Map<Integer, Double> leads = new HashMap<>();
            for (Duels.Pair pair : duels.pairs()) {
                double lead = 2 * pair.points() - pair.played();
                netWins[pair.first] += lead;
                netWins[pair.second] -= lead;
                leads.merge(
                        Math.min(pair.first, pair.second) * Duels.MAX_PLAYERS + Math.max(pair.first, pair.second),
                        pair.first < pair.second ? lead : -lead,
                        Double::sum);
            }
            double[] likenesses = leads.entrySet().stream()
                    .mapToDouble(met -> (netWins[met.getKey() / Duels.MAX_PLAYERS] - met.getValue())
                            * (netWins[met.getKey() % Duels.MAX_PLAYERS] + met.getValue()))
                    .toArray();
            double chance = Math.sqrt(Arrays.stream(likenesses).map(x -> x * x).sum());
            return Arrays.stream(likenesses).sum() > CLEAR_SIGN * chance;
        }
    }
}
