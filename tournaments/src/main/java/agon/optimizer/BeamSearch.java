package agon.optimizer;

import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/** Keeps a few points, adds neighbours of each, and goes on with the best few of them all. */
public final class BeamSearch implements Optimizer {
    private static final int WIDTH = 4;
    private static final int FIELD = 12;
    private static final int REACH = 4;
    private static final double FIRST_RADIUS = 0.35;
    private static final double LAST_RADIUS = 0.1;

    private final RandomGenerator random;
    private final List<Point> field = new ArrayList<>();
    private List<Point> beam;
    private double radius = FIRST_RADIUS;

    public BeamSearch(Point start, RandomGenerator random) {
        this.random = random;
        beam = List.of(start);
    }

    @Override
    public Step ask() {
        field.clear();
        field.addAll(beam);
        while (field.size() < FIELD) {
            field.add(beam.get(field.size() % beam.size()).near(radius, random));
        }
        return Field.contest(field, REACH);
    }

    @Override
    public void tell(Step step, Outcome outcome) {
        beam = Field.ranked(field, step, outcome.leads()).subList(0, WIDTH);
        radius = outcome.between(FIRST_RADIUS, LAST_RADIUS);
    }

    @Override
    public Point best() {
        return beam.get(0);
    }
}
