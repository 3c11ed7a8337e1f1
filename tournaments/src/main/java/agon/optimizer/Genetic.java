package agon.optimizer;

import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** Breeds each generation from the better half of the last, by uniform crossover and mutation. */
public final class Genetic implements Optimizer {
    private static final int POPULATION = 16;
    private static final int REACH = 2;
    private static final double FIRST_SPREAD = 0.5;
    private static final double FIRST_MUTATION = 0.15;
    private static final double LAST_MUTATION = 0.04;

    private final RandomGenerator random;
    private List<Point> population;
    private Point best;

    public Genetic(Point start, RandomGenerator random) {
        this.random = random;
        best = start;
        population = Stream.generate(() -> start.near(FIRST_SPREAD, random))
                .limit(POPULATION)
                .toList();
    }

    @Override
    public Step ask() {
        return Field.contest(population, REACH);
    }

    @Override
    public void tell(Step step, Outcome outcome) {
        List<Point> parents = Field.ranked(population, step, outcome.leads()).subList(0, POPULATION / 2);
        // So few matches leave the winner mostly lucky, while the parents' mean averages their luck out.
        best = Point.mean(parents);
        double mutation = outcome.between(FIRST_MUTATION, LAST_MUTATION);
        population = Stream.generate(() -> child(parents).near(mutation, random))
                .limit(POPULATION)
                .toList();
    }

    @Override
    public Point best() {
        return best;
    }

    private Point child(List<Point> parents) {
        Point mother = parents.get(random.nextInt(parents.size()));
        Point father = parents.get(random.nextInt(parents.size()));
        return Point.of(mother.size(), i -> (random.nextBoolean() ? mother : father).get(i));
    }
}
