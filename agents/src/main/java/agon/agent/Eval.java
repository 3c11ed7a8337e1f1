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
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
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
        String eval = settings.get(option());
        Supplier<Evaluator> evaluators = compile(eval, settings);
        if (game.traits().scoring() == Scoring.SOLVED) {
            return () -> negated(evaluators.get());
        }
        return game.hasAdversary() ? () -> withAdversary(evaluators.get()) : evaluators;
    }

    /** Reads a formula over this game's {@link #names}, or throws {@link BadInput}. */
    public Formula parse(String formula) {
        return Formula.parse(formula, names());
    }

    /** What a formula may name, as {@link Formula#check} takes it. */
    public Set<String> names() {
        Set<String> names = new LinkedHashSet<>(features.keySet());
        names.addAll(heuristics.names());
        return names;
    }

    private Supplier<Evaluator> compile(String eval, Settings settings) {
        if (heuristics.names().contains(eval)) {
            refuseIdleOptions(eval::equals, settings);
            return heuristics.get(eval).prepare(game, settings);
        }
        Formula formula = parse(eval);
        refuseIdleOptions(formula::mentions, settings);
        return formula.compile(name -> {
            Supplier<Evaluator> feature = features.get(name);
            return feature != null ? feature : heuristics.get(name).prepare(game, settings);
        });
    }

    /** Refuses an option that only an unused heuristic would read, unless it has a default and so is always present. */
    private void refuseIdleOptions(Predicate<String> isUsed, Settings settings) {
        List<Option<?>> used = heuristics.all().stream()
                .filter(heuristic -> isUsed.test(heuristic.name()))
                .flatMap(heuristic -> heuristic.options().stream())
                .toList();
        for (Heuristic heuristic : heuristics.all()) {
            for (Option<?> option : heuristic.options()) {
                if (option.fallback() == null
                        && !used.contains(option)
                        && settings.find(option).isPresent()) {
                    throw new BadInput(option.key() + " is only for eval=" + heuristic.name());
                }
            }
        }
    }

    /** A puzzle's heuristics estimate the moves that are left, so less is better. */
    private static Evaluator negated(Evaluator distance) {
        return (state, seat) -> 0 - distance.value(state, seat);
    }

    /** A game with an adversary is described as seat 0 sees it, and the adversary wants the opposite. */
    private static Evaluator withAdversary(Evaluator earner) {
        return (state, seat) -> seat == 0 ? earner.value(state, 0) : 0 - earner.value(state, 0);
    }

    private Option<String> option() {
        return Option.of(
                        "eval",
                        "a heuristic's name, or a formula over the game's features",
                        this::respell,
                        text -> text)
                .orElse(game.traits().heuristic());
    }

    /** Names are tried before formulas, because a name such as {@code two-step} could also be read as a formula. */
    private String respell(String text) {
        String name = text.toLowerCase(Locale.ROOT);
        return heuristics.names().contains(name) ? name : parse(text).toString();
    }
}
