package agon.tuning;

import agon.optimizer.Annealing;
import agon.optimizer.BeamSearch;
import agon.optimizer.Genetic;
import agon.optimizer.HillClimbing;
import agon.optimizer.Optimizer;
import agon.optimizer.Point;
import agon.optimizer.Regression;
import agon.optimizer.Spsa;
import agon.spec.Names;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;

/** The optimizers that {@code tune --method} names. */
public enum Method {
    HILL("hill", "climb"),
    ANNEALING("anneal"),
    BEAM("beam"),
    GENETIC("genetic"),
    SPSA("spsa"),
    REGRESSION("regress", "logistic", "texel");

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> stems;

    Method(String... stems) {
        this.stems = List.of(stems);
    }

    /** Takes longer names too, such as {@code simulated-annealing}. */
    public static Method parse(String text) {
        String typed = text.toLowerCase(Locale.ROOT);
        return Arrays.stream(values())
                .filter(method -> method.stems.stream().anyMatch(typed::contains))
                .findFirst()
                .orElseThrow(() -> Names.unknown(
                        "method",
                        text,
                        Arrays.stream(values()).map(Method::toString).toList()));
    }

    Optimizer start(Point start, RandomGenerator random, Supplier<Regression.Examples> examples) {
        return switch (this) {
            case HILL -> new HillClimbing(start, random);
            case ANNEALING -> new Annealing(start, random);
            case BEAM -> new BeamSearch(start, random);
            case GENETIC -> new Genetic(start, random);
            case SPSA -> new Spsa(start, random);
            case REGRESSION -> new Regression(start, examples.get(), random);
        };
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
