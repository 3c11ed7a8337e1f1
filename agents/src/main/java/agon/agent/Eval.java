package agon.agent;

import agon.formula.Formula;
import agon.game.Evaluator;
import agon.game.Game;
import agon.game.Scoring;
import agon.spec.BadInput;
import agon.spec.Option;
import agon.spec.Registry;
import agon.spec.Settings;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** The {@code eval} option of one game: a heuristic's name, or a formula over features and heuristics. */
public final class Eval {
    private final Game game;
    private final Registry<Heuristic> heuristics;
    private final Map<String, Supplier<Evaluator>> features;

    public Eval(Game game, Catalog catalog) {
        this.game = game;
        this.heuristics = catalog.heuristics(game);
        this.features = game.features();
    }

    /** {@code eval}, then the agent's own options, then those that the game's heuristics bring. */
    public List<Option<?>> options(Option<?>... own) {
        List<Option<?>> options = new ArrayList<>(List.of(own));
        options.add(0, option());
        heuristics.all().stream()
                .flatMap(heuristic -> heuristic.options().stream())
                .distinct()
                .forEach(options::add);
        return options;
    }

    /** Compiles what the settings ask for. Searches pass its values through {@link Values#bounded}. */
    public Supplier<Evaluator> prepare(Settings settings) {
        Formula formula = settings.get(option());
        refuseIdleOptions(formula, settings);
        Supplier<Evaluator> evaluators = compile(formula, settings);
        boolean hasAdversary = game.traits().scoring() == Scoring.POINTS && game.seats() == 2;
        return hasAdversary && !(game instanceof Payoffs) ? () -> withAdversary(evaluators.get()) : evaluators;
    }

    /** What a formula may name, as {@link Formula#check} takes it. */
    public Set<String> names() {
        Set<String> names = new LinkedHashSet<>(features.keySet());
        names.addAll(heuristics.names());
        return names;
    }

    /** A file of weights, say, that the formula would never read. An option with a default is always there. */
    private void refuseIdleOptions(Formula formula, Settings settings) {
        List<Option<?>> used = heuristics.all().stream()
                .filter(heuristic -> formula.mentions(heuristic.name()))
                .flatMap(heuristic -> heuristic.options().stream())
                .toList();
        for (Heuristic heuristic : heuristics.all()) {
            for (Option<?> option : heuristic.options()) {
                if (option.fallback() == null
                        && !used.contains(option)
                        && settings.find(option).isPresent()) {
                    throw new BadInput(
                            option.key() + " is only for eval=" + heuristic.name() + ", not eval=" + formula);
                }
            }
        }
    }

    private Supplier<Evaluator> compile(Formula formula, Settings settings) {
        if (heuristics.names().contains(formula.toString())) {
            return heuristics.get(formula.toString()).prepare(game, settings);
        }
        return formula.compile(name -> {
            Supplier<Evaluator> feature = features.get(name);
            return feature != null ? feature : heuristics.get(name).prepare(game, settings);
        });
    }

    /** A game of points is described as its earner sees it, and an adversary wants the opposite. */
    private static Evaluator withAdversary(Evaluator earner) {
        return (state, seat) -> seat == 0 ? earner.value(state, 0) : 0 - earner.value(state, 0);
    }

    private Option<Formula> option() {
        return Option.of(
                        "eval",
                        "a heuristic's name, or a formula over the game's features",
                        text -> Formula.parse(text, names()),
                        Formula::toString)
                .orElse(game.traits().heuristic());
    }
}
