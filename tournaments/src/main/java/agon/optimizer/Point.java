package agon.optimizer;

import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** A choice of weights, each given as its place in its range, from 0 to 1. */
public record Point(List<Double> coordinates) {

    /** A coordinate that would leave the box stops at its wall. */
    public static Point of(int size, IntToDoubleFunction coordinate) {
        return new Point(IntStream.range(0, size)
                .mapToObj(i -> Math.max(0, Math.min(coordinate.applyAsDouble(i), 1)))
                .toList());
    }

    static Point mean(List<Point> points) {
        return of(
                points.get(0).size(),
                i -> points.stream().mapToDouble(point -> point.get(i)).sum() / points.size());
    }

    public int size() {
        return coordinates.size();
    }

    public double get(int index) {
        return coordinates.get(index);
    }

    /** Each coordinate moves by up to the radius. */
    Point near(double radius, RandomGenerator random) {
        return of(size(), i -> get(i) + radius * (2 * random.nextDouble() - 1));
    }
}
