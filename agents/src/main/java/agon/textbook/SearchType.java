package agon.textbook;

import agon.agent.AgentFactory;
import agon.agent.AgentType;
import agon.agent.Catalog;
import agon.agent.Eval;
import agon.agent.Limits;
import agon.agent.Meter;
import agon.agent.NamedAgentType;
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
public abstract class SearchType extends NamedAgentType {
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

    private final Kind kind;
    private final Function<Settings, Maker> makers;

    private SearchType(
            String name, String summary, Predicate<Game> suits, Kind kind, Function<Settings, Maker> makers) {
        super(name, summary, suits);
        this.kind = kind;
        this.makers = makers;
    }

    @Override
    public final List<Option<?>> options(Game game, Catalog catalog) {
        Eval eval = new Eval(game, catalog);
        return switch (kind) {
            case ONE_PLY -> eval.options();
            case FIXED_DEPTH ->
                eval.options(
                        Limits.DEPTH.orElse(String.valueOf(game.conventions().searchDepth())), Limits.NODES);
            case DEEPENING -> eval.options(Limits.DEPTH, Limits.NODES, PRUNE);
        };
    }

    @Override
    public final AgentFactory prepare(Game game, Settings settings, Catalog catalog) {
        Supplier<Evaluator> evaluators = new Eval(game, catalog).prepare(settings);
        Limits limits = kind == Kind.ONE_PLY ? new Limits(1, Long.MAX_VALUE) : Limits.of(settings);
        return new AgentFactory(settings.spec(), limits.isOpen(), 1, () -> {
            Meter meter = new Meter();
            DepthSearch search = makers.apply(settings).make(game, evaluators.get(), meter);
            return new IterativeDeepening(game, limits, meter, search);
        });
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

    @AutoService(AgentType.class)
    public static final class GreedyType extends SearchType {
        public GreedyType() {
            super(
                    "greedy",
                    "Plays the best move by eval, one ply ahead.",
                    game -> true,
                    Kind.ONE_PLY,
                    settings -> Minimax::new);
        }
    }

    @AutoService(AgentType.class)
    public static final class MinimaxType extends SearchType {
        public MinimaxType() {
            super(
                    "minimax",
                    "Tries every line to a depth, in list order.",
                    game -> game.seats() <= 2,
                    Kind.FIXED_DEPTH,
                    settings -> Minimax::new);
        }
    }

    @AutoService(AgentType.class)
    public static final class AlphaBetaType extends SearchType {
        public AlphaBetaType() {
            super(
                    "alphabeta",
                    "Minimax with alpha-beta pruning, and no more.",
                    game -> game.seats() <= 2,
                    Kind.FIXED_DEPTH,
                    settings -> EqualWinsAlphaBeta::new);
        }
    }

    @AutoService(AgentType.class)
    public static final class ExpectiminimaxType extends SearchType {
        public ExpectiminimaxType() {
            super(
                    "expectiminimax",
                    "Minimax that values chance at the mean of its outcomes, and no more.",
                    game -> game.seats() <= 2 && game.traits().chance(),
                    Kind.FIXED_DEPTH,
                    settings -> Expectimax::new);
        }
    }

    @AutoService(AgentType.class)
    public static final class ParanoidType extends SearchType {
        public ParanoidType() {
            super(
                    "paranoid",
                    "Alpha-beta for any number of seats, which takes all the others to be against it.",
                    game -> game.seats() >= 2,
                    Kind.DEEPENING,
                    SearchType::paranoid);
        }
    }

    @AutoService(AgentType.class)
    public static final class MaxNType extends SearchType {
        public MaxNType() {
            super(
                    "maxn",
                    "Takes each of any number of seats to play for itself, with immediate and shallow pruning.",
                    game -> game.seats() >= 2,
                    Kind.DEEPENING,
                    SearchType::maxN);
        }
    }
}
