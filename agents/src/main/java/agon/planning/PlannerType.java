package agon.planning;

import agon.agent.AgentFactory;
import agon.agent.AgentType;
import agon.agent.Catalog;
import agon.agent.Eval;
import agon.agent.NamedAgentType;
import agon.game.Evaluator;
import agon.game.Game;
import agon.game.Scoring;
import agon.puzzle.Reversible;
import agon.spec.Option;
import agon.spec.Settings;
import com.google.auto.service.AutoService;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The planners by name, and the search that each name stands for. */
public abstract class PlannerType extends NamedAgentType {
    private static final Option<Integer> MEMORY = Option.integer(
                    "memory", "megabytes for the positions that it remembers", 1, 16_000)
            .orElse("256");
    private static final Option<Integer> DEPTH = Option.integer("depth", "the most moves in a plan", 1, 1_000_000);

    private static final Evaluator BLIND = (state, seat) -> 0;

    private final boolean informed;
    private final Maker maker;
    private final Option<?>[] options;

    private interface Maker {
        /** {@code heuristic} is always 0 for a planner that isn't informed. */
        Planner make(Game game, Evaluator heuristic, PlanLimits limits);
    }

    private PlannerType(String name, String summary, boolean informed, Maker maker, Option<?>... own) {
        super(
                name,
                summary,
                game -> game.traits().scoring() == Scoring.SOLVED
                        && !game.traits().chance());
        this.informed = informed;
        this.maker = maker;
        this.options = Stream.concat(Stream.of(DEPTH, PlanFollower.NODES), Stream.of(own))
                .toArray(Option<?>[]::new);
    }

    @Override
    public List<Option<?>> options(Game game, Catalog catalog) {
        return informed ? new Eval(game, catalog).options(options) : List.of(options);
    }

    @Override
    public AgentFactory prepare(Game game, Settings settings, Catalog catalog) {
        Supplier<Evaluator> heuristics = informed ? new Eval(game, catalog).prepare(settings) : () -> BLIND;
        PlanLimits limits = new PlanLimits(
                settings.find(DEPTH).orElse(Integer.MAX_VALUE),
                settings.find(MEMORY).orElse(0));
        long nodes = settings.get(PlanFollower.NODES);
        return AgentFactory.finite(settings, () -> new PlanFollower(maker.make(game, heuristics.get(), limits), nodes));
    }

    private static Maker aStar(double costWeight) {
        return (game, heuristic, limits) -> new AStar(game, costWeight, heuristic, limits);
    }

    @AutoService(AgentType.class)
    public static final class BfsType extends PlannerType {
        public BfsType() {
            super(
                    "bfs",
                    "Breadth-first search: the shortest plan, at great cost in memory.",
                    false,
                    (game, blind, limits) -> BreadthFirst.forwards(game, limits),
                    MEMORY);
        }
    }

    @AutoService(AgentType.class)
    public static final class BidirectionalType extends PlannerType {
        public BidirectionalType() {
            super(
                    "bidirectional",
                    "Breadth-first search from both ends, where moves can be reversed.",
                    false,
                    (game, blind, limits) -> BreadthFirst.bothWays(game, limits),
                    MEMORY);
        }

        @Override
        public boolean suits(Game game) {
            return super.suits(game) && game instanceof Reversible;
        }
    }

    @AutoService(AgentType.class)
    public static final class DfsType extends PlannerType {
        public DfsType() {
            super("dfs", "Depth-first search: any plan, often a very long one.", false, aStar(-1), MEMORY);
        }
    }

    @AutoService(AgentType.class)
    public static final class UcsType extends PlannerType {
        public UcsType() {
            super("ucs", "Uniform-cost search: the cheapest plan, where each move costs 1.", false, aStar(1), MEMORY);
        }
    }

    @AutoService(AgentType.class)
    public static final class BestFirstType extends PlannerType {
        public BestFirstType() {
            super("bestfirst", "Greedy best-first search: a quick plan, seldom the shortest.", true, aStar(0), MEMORY);
        }
    }

    @AutoService(AgentType.class)
    public static final class AStarType extends PlannerType {
        public AStarType() {
            super("astar", "A*: the shortest plan, if the heuristic never overestimates.", true, aStar(1), MEMORY);
        }
    }

    @AutoService(AgentType.class)
    public static final class IdsType extends PlannerType {
        public IdsType() {
            super("ids", "Iterative deepening: the shortest plan, in almost no memory.", false, IdaStar::new);
        }
    }

    @AutoService(AgentType.class)
    public static final class IdaStarType extends PlannerType {
        public IdaStarType() {
            super("idastar", "IDA*: the plans of A*, in almost no memory.", true, IdaStar::new);
        }
    }
}
