package agon.agent;

import agon.game.Evaluator;
import agon.game.Game;
import agon.spec.Option;
import agon.spec.Settings;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Supplier;

/** A heuristic that is written in Java. {@code preparation} does the work of {@link #prepare}. */
public record CodedHeuristic(
        String name,
        String summary,
        List<Option<?>> options,
        BiFunction<Game, Settings, Supplier<Evaluator>> preparation)
        implements Heuristic {
    @Override
    public Supplier<Evaluator> prepare(Game game, Settings settings) {
        return preparation.apply(game, settings);
    }
}
