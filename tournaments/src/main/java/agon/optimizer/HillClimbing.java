package agon.optimizer;

import java.util.List;
import java.util.random.RandomGenerator;

/**
 * Moves to a neighbour that beats the current point. When several in a row fail, the climb has reached a top, which
 * challenges the best of the earlier tops, and a new climb starts anywhere.
 */
public final class HillClimbing implements Optimizer {
    private static final double RADIUS = 0.25;
    private static final int ROUNDS = 16;
    private static final int ROUNDS_BETWEEN_TOPS = 64;
    private static final int PATIENCE = 12;

    /** Luck gives a smaller lead in nearly every other duel. */
    private static final double CLEAR_LEAD = 0.1;

    private final RandomGenerator random;
    private Point current;
    private Point champion;
    private boolean isFirstClimb = true;
    private int failures;

    public HillClimbing(Point start, RandomGenerator random) {
        this.random = random;
        current = start;
        champion = start;
    }

    @Override
    public Step ask() {
        return failures < PATIENCE
                ? new Step(List.of(new Duel(current.near(RADIUS, random), current)), ROUNDS)
                : new Step(List.of(new Duel(current, champion)), ROUNDS_BETWEEN_TOPS);
    }

    @Override
    public void tell(Step step, Outcome outcome) {
        double lead = outcome.leads().get(0);
        if (failures == PATIENCE) {
            champion = lead > 0 ? current : champion;
            current = Point.of(current.size(), i -> random.nextDouble());
            isFirstClimb = false;
            failures = 0;
        } else if (lead > CLEAR_LEAD) {
            current = step.duels().get(0).challenger();
            failures = 0;
        } else {
            failures++;
        }
    }

    @Override
    public Point best() {
        return isFirstClimb ? current : champion;
    }
}
