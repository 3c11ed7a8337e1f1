package agon.optimizer;

import java.util.List;
import java.util.random.RandomGenerator;

/** Moves to any neighbour that wins, and sometimes to one that loses: less often, and less far, as time goes on. */
public final class Annealing implements Optimizer {
    private static final double FIRST_RADIUS = 0.35;
    private static final double LAST_RADIUS = 0.08;
    private static final int ROUNDS = 16;

    /** Low, because the luck of the matches already lets many worse points through. */
    private static final double FIRST_TEMPERATURE = 0.05;

    private final RandomGenerator random;
    private Point current;
    private double radius = FIRST_RADIUS;

    public Annealing(Point start, RandomGenerator random) {
        this.random = random;
        current = start;
    }

    @Override
    public Step ask() {
        return new Step(List.of(new Duel(current.near(radius, random), current)), ROUNDS);
    }

    @Override
    public void tell(Step step, Outcome outcome) {
        double lead = outcome.leads().get(0);
        double temperature = outcome.between(FIRST_TEMPERATURE, 0);
        // Metropolis's rule, which takes a loser with probability exp(lead / temperature).
        if (lead > temperature * StrictMath.log(random.nextDouble())) {
            current = step.duels().get(0).challenger();
        }
        radius = outcome.between(FIRST_RADIUS, LAST_RADIUS);
    }

    @Override
    public Point best() {
        return current;
    }
}
