package agon.agent;

import agon.formula.Formula;
import agon.game.Evaluator;
import agon.game.Game;
import agon.spec.Settings;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;

/** A heuristic that is a name for a formula over the game's features. */
public record FormulaHeuristic(String name, String formula, String summary) implements Heuristic {
    @Override
    public Supplier<Evaluator> prepare(Game game, Settings settings) {
        Map<String, Supplier<Evaluator>> features = game.features();
        return Formula.parse(formula, features.keySet()).compile(name -> Objects.requireNonNull(features.get(name)));
    }
}
