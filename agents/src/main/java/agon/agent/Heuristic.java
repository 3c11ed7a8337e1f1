package agon.agent;

import agon.game.Evaluator;
import agon.game.Game;
import agon.spec.Named;
import agon.spec.Option;
import agon.spec.Settings;
import java.util.List;
import java.util.function.Supplier;

/** A way to evaluate positions that {@code eval} can name. */
public interface Heuristic extends Named {
    /** Options that every agent with an {@code eval} gains in this game, such as a file of weights. */
    default List<Option<?>> options() {
        return List.of();
    }

    /** Whether it can't be used in this game unless an option names a file, which a page can't do. */
    default boolean needsFile(Game game) {
        return false;
    }

    /** Does the shared work once. The supplier then makes one evaluator for each thread that needs one. */
    Supplier<Evaluator> prepare(Game game, Settings settings);
}
