package agon.textbook;

import agon.agent.AgentFactory;
import agon.agent.AgentType;
import agon.agent.AgentTypes;
import agon.agent.Catalog;
import agon.agent.Eval;
import agon.agent.Limits;
import agon.agent.Meter;
import agon.game.Evaluator;
import agon.game.Game;
import agon.search.DepthSearch;
import agon.search.IterativeDeepening;
import agon.spec.Option;
import agon.spec.Settings;
import com.google.auto.service.AutoService;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** The agents that are a {@link TextbookSearch} under a name. */
@AutoService(AgentTypes.class)
public final class TextbookTypes implements AgentTypes {
    private static final Option<Boolean> PRUNE =
            Option.flag("prune", "skip moves that can't change the result").orElse("true");

    /** The options that an agent has besides {@code eval}. */
    private enum Kind {
        ONE_PLY,
        FIXED_DEPTH,
        DEEPENING
    }

    private interface Maker {
        DepthSearch make(Game game, Evaluator evaluator, Meter meter);
    }

    @Override
    public List<AgentType> all() {
        return List.of(
                new Type(
                        "greedy",
                        "Plays the best move by eval, one ply ahead.",
                        game -> true,
                        Kind.ONE_PLY,
                        settings -> Minimax::new),
                new Type(
                        "minimax",
                        "The textbook's minimax, which tries every sequence of moves to a depth.",
                        game -> game.seats() <= 2,
                        Kind.FIXED_DEPTH,
                        settings -> Minimax::new),
                new Type(
                        "alphabeta",
                        "The textbook's minimax with alpha-beta pruning.",
                        game -> game.seats() <= 2,
                        Kind.FIXED_DEPTH,
                        settings -> EqualWinsAlphaBeta::new),
                new Type(
                        "expectiminimax",
                        "The textbook's minimax with chance, which averages its outcomes.",
                        game -> game.seats() <= 2 && game.traits().chance(),
                        Kind.FIXED_DEPTH,
                        settings -> Expectimax::new),
                new Type(
                        "paranoid",
                        "Alpha-beta for any number of seats. It assumes that all the others play against it.",
                        game -> game.seats() >= 2,
                        Kind.DEEPENING,
                        TextbookTypes::paranoid),
                new Type(
                        "maxn",
                        "A search for any number of seats. It assumes that each seat plays for itself.",
                        game -> game.seats() >= 2,
                        Kind.DEEPENING,
                        TextbookTypes::maxN));
    }

    private static Maker paranoid(Settings settings) {
        if (!settings.get(PRUNE)) {
            return Minimax::new;
        }
        return Limits.of(settings).hasDepth() ? EqualWinsAlphaBeta::new : KillerAlphaBeta::new;
    }

    private static Maker maxN(Settings settings) {
        return (game, evaluator, meter) -> new MaxN(game, evaluator, meter, new MaxNScale(game, settings.get(PRUNE)));
    }

    private record Type(String name, String summary, Predicate<Game> games, Kind kind, Function<Settings, Maker> makers)
            implements AgentType {
        @Override
        public boolean suits(Game game) {
            return games.test(game);
        }

        @Override
        public List<Option<?>> options(Game game, Catalog catalog) {
            Eval eval = new Eval(game, catalog);
            return switch (kind) {
                case ONE_PLY -> eval.options();
                case FIXED_DEPTH ->
                    eval.options(
                            Limits.DEPTH.orElse(
                                    String.valueOf(game.conventions().searchDepth())),
                            Limits.NODES);
                case DEEPENING -> eval.options(Limits.DEPTH, Limits.NODES, PRUNE);
            };
        }

        @Override
        public AgentFactory prepare(Game game, Settings settings, Catalog catalog) {
            Supplier<Evaluator> evaluators = new Eval(game, catalog).prepare(settings);
            Limits limits = kind == Kind.ONE_PLY ? new Limits(1, Long.MAX_VALUE) : Limits.of(settings);
            return new AgentFactory(settings.spec(), limits.isOpen(), 1, () -> {
                Meter meter = new Meter(game);
                DepthSearch search = makers.apply(settings).make(game, evaluators.get(), meter);
                return new IterativeDeepening(game, limits, meter, search);
            });
        }
    }
}
