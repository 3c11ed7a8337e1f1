package agon.tuning;

import agon.store.Wave;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * How a tuning's search has gone so far. It is part of a report's JSON.
 *
 * @param planned how many matches there will be, or 0 if the clock decides
 * @param path the best weights as the search went on, from the start to the latest
 */
public record Course(String method, String template, String budget, long planned, List<Free> weights, List<Stop> path) {
    private static final int LONGEST_PATH = 400;

    /** A free weight, with its best value so far. */
    public record Free(String label, double start, double low, double high, double value) {}

    public record Stop(int matches, double seconds, List<Double> weights) {}

    /** Empty for a tournament that is not a tuning. */
    public static Optional<Course> of(Tunings tunings, long id) {
        return tunings.find(id).map(tuning -> of(tuning, tunings.waves(id)));
    }

    private static Course of(Tuning tuning, List<Wave> waves) {
        Template template = tuning.template();
        int stops = Math.min(
                waves.size(),
                (int) waves.stream().filter(wave -> !wave.confirms()).count() + 1);
        int stride = 1 + stops / LONGEST_PATH;
        List<Stop> path = IntStream.range(0, stops)
                .filter(i -> i % stride == 0 || i == stops - 1)
                .mapToObj(waves::get)
                .map(wave -> new Stop(wave.fixture(), wave.elapsedNanos() / 1e9, wave.weights()))
                .toList();
        List<Double> best = path.isEmpty()
                ? template.values(template.start())
                : path.get(path.size() - 1).weights();
        List<Free> weights = IntStream.range(0, best.size())
                .mapToObj(i -> {
                    Weight weight = template.weights().get(i);
                    return new Free(template.label(i), weight.start(), weight.low(), weight.high(), best.get(i));
                })
                .toList();
        Allowance allowance = tuning.allowance();
        return new Course(
                tuning.method().toString(),
                template.toString(),
                allowance.toString(),
                allowance.time() == null ? allowance.matches() : 0,
                weights,
                path);
    }
}
