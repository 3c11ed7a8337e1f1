package agon.textbook;

import agon.agent.AgentFactory;
import agon.agent.AgentType;
import agon.agent.Catalog;
import agon.agent.Eval;
import agon.agent.Limits;
import agon.agent.Payoffs;
import agon.game.Evaluator;
import agon.game.Game;
import agon.spec.Option;
import agon.spec.Settings;
import com.google.auto.service.AutoService;
import java.util.List;
import java.util.function.Supplier;

/** The agents that are one {@link DepthSearch} under a name, and differ only in how they set it up. */
public abstract class SearchType implements AgentType {
    private static final Option<Integer> THREE_PLIES = Limits.DEPTH.orElse("3");
    private static final Option<Boolean> PRUNE =
            Option.flag("prune", "skip moves that can't change the result").orElse("true");

    private final String name;
    private final String summary;
    private final Class<? extends DepthSearch> search;
    private final List<Option<?>> options;

    private SearchType(String name, String summary, Class<? extends DepthSearch> search, Option<?>... options) {
        this.name = name;
        this.summary = summary;
        this.search = search;
        this.options = List.of(options);
    }

    @Override
    public final String name() {
        return name;
    }

    @Override
    public final String summary() {
        return summary;
    }

    @Override
    public final List<Option<?>> options(Game game, Catalog catalog) {
        return new Eval(game, catalog)
                .options(options.stream().map(option -> fitted(option, game)).toArray(Option<?>[]::new));
    }

    /** A tree that is written out is meant to be searched to its leaves. */
    private static Option<?> fitted(Option<?> option, Game game) {
        return option.equals(THREE_PLIES) && game instanceof Payoffs tree
                ? option.orElse(String.valueOf(tree.height()))
                : option;
    }

    @Override
    public final AgentFactory prepare(Game game, Settings settings, Catalog catalog) {
        Supplier<Evaluator> evaluators = new Eval(game, catalog).prepare(settings);
        Limits limits = limits(settings);
        boolean prunes = prunes(settings);
        return new AgentFactory(
                settings.spec(),
                limits.isOpen(),
                1,
                () -> new DepthAgent(search, game, evaluators.get(), limits, prunes));
    }

    Limits limits(Settings settings) {
        return Limits.of(settings);
    }

    boolean prunes(Settings settings) {
        return settings.find(PRUNE).orElse(false);
    }

    @AutoService(AgentType.class)
    public static final class GreedyType extends SearchType {
        public GreedyType() {
            super("greedy", "Plays the best move by eval, one ply ahead.", Minimax.class);
        }

        @Override
        public boolean suits(Game game) {
            return true;
        }

        @Override
        Limits limits(Settings settings) {
            return new Limits(1, Long.MAX_VALUE);
        }
    }

    @AutoService(AgentType.class)
    public static final class MinimaxType extends SearchType {
        public MinimaxType() {
            super("minimax", "Tries every line to a depth, in list order.", Minimax.class, THREE_PLIES, Limits.NODES);
        }

        @Override
        public boolean suits(Game game) {
            return game.seats() <= 2;
        }
    }

    @AutoService(AgentType.class)
    public static final class AlphaBetaType extends SearchType {
        public AlphaBetaType() {
            super(
                    "alphabeta",
                    "Minimax with alpha-beta pruning, and no more.",
                    Minimax.class,
                    THREE_PLIES,
                    Limits.NODES);
        }

        @Override
        public boolean suits(Game game) {
            return game.seats() <= 2;
        }

        @Override
        boolean prunes(Settings settings) {
            return true;
        }
    }

    @AutoService(AgentType.class)
    public static final class ParanoidType extends SearchType {
        public ParanoidType() {
            super(
                    "paranoid",
                    "Alpha-beta for any number of seats, which takes all the others to be against it.",
                    Minimax.class,
                    Limits.DEPTH,
                    Limits.NODES,
                    PRUNE);
        }

        @Override
        public boolean suits(Game game) {
            return game.seats() >= 2;
        }
    }

    @AutoService(AgentType.class)
    public static final class MaxNType extends SearchType {
        public MaxNType() {
            super(
                    "maxn",
                    "Takes each of any number of seats to play for itself, with immediate and shallow pruning.",
                    MaxN.class,
                    Limits.DEPTH,
                    Limits.NODES,
                    PRUNE);
        }

        @Override
        public boolean suits(Game game) {
            return game.seats() >= 2;
        }
    }
}
