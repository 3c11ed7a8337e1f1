package agon.optimizer;

import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Simultaneous perturbation (Spall, 1992). Every weight is nudged at random, the result plays its mirror image, and
 * the weights move towards the winner. So each match says a little about all the weights, however many there are.
 */
public final class Spsa implements Optimizer {
    private static final int DUELS = 16;
    private static final double FIRST_NUDGE = 0.2;
    private static final double LAST_NUDGE = 0.06;
    private static final double FIRST_RATE = 0.35;
    private static final double LAST_RATE = 0.02;

    private final RandomGenerator random;
    private Point centre;
    private double nudge = FIRST_NUDGE;

    public Spsa(Point start, RandomGenerator random) {
        this.random = random;
        centre = start;
    }

    @Override
    public Step ask() {
        return new Step(Stream.generate(this::mirrored).limit(DUELS).toList(), 1);
    }

    @Override
    public void tell(Step step, Outcome outcome) {
        List<Double> leads = outcome.leads();
        // Leads in points are far smaller than leads in wins. Dividing by their size lets one rate serve both.
        double size = Math.sqrt(leads.stream().mapToDouble(lead -> lead * lead).sum() / DUELS);
        if (size == 0) {
            // A plateau, on which every candidate plays alike. Look further for its edge.
            nudge = Math.min(1, 2 * nudge);
            return;
        }
        double rate = outcome.between(FIRST_RATE, LAST_RATE) / size;
        centre = Point.of(centre.size(), i -> centre.get(i) + rate * slope(step.duels(), leads, i));
        nudge = outcome.between(FIRST_NUDGE, LAST_NUDGE);
    }

    @Override
    public Point best() {
        return centre;
    }

    private Duel mirrored() {
        List<Double> nudges = Stream.generate(() -> random.nextBoolean() ? nudge : -nudge)
                .limit(centre.size())
                .toList();
        return new Duel(
                Point.of(centre.size(), i -> centre.get(i) + nudges.get(i)),
                Point.of(centre.size(), i -> centre.get(i) - nudges.get(i)));
    }

    /** The mean lead of whichever side had more of this weight. */
    private static double slope(List<Duel> duels, List<Double> leads, int weight) {
        return IntStream.range(0, DUELS)
                        .mapToDouble(i -> leads.get(i)
                                * Math.signum(duels.get(i).challenger().get(weight)
                                        - duels.get(i).holder().get(weight)))
                        .sum()
                / DUELS;
    }
}
