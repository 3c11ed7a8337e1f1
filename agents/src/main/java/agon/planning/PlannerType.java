package agon.planning;

import agon.agent.AgentFactory;
import agon.agent.AgentType;
import agon.agent.Catalog;
import agon.agent.Eval;
import agon.game.Evaluator;
import agon.game.Game;
import agon.game.Scoring;
import agon.planning.BestFirst.Order;
import agon.puzzle.Reversible;
import agon.spec.Option;
import agon.spec.Settings;
import com.google.auto.service.AutoService;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The planners by name, and the search that each name stands for. */
public abstract class PlannerType implements AgentType {
    private static final Option<Integer> MEMORY = Option.integer(
                    "memory", "megabytes for the positions that it remembers", 1, 16_000)
            .orElse("256");
    private static final Option<Integer> DEPTH = Option.integer("depth", "the most moves in a plan", 1, 1_000_000);

    private static final Evaluator BLIND = (state, seat) -> 0;

    private final String name;
    private final String summary;
    private final boolean informed;
    private final Option<?>[] options;

    PlannerType(String name, String summary, boolean informed, Option<?>... own) {
        this.name = name;
        this.summary = summary;
        this.informed = informed;
        this.options = Stream.concat(Stream.of(DEPTH, PlanFollower.NODES), Stream.of(own))
                .toArray(Option<?>[]::new);
    }

    /** {@code heuristic} is always 0 for a planner that isn't informed. */
    abstract Planner planner(Game game, Bounds bounds, Evaluator heuristic);

    @Override
    public String name() {
        return name;
    }

    @Override
    public String summary() {
        return summary;
    }

    @Override
    public boolean suits(Game game) {
        return game.traits().scoring() == Scoring.SOLVED && !game.traits().chance();
    }

    @Override
    public List<Option<?>> options(Game game, Catalog catalog) {
        return informed ? new Eval(game, catalog).options(options) : List.of(options);
    }

    @Override
    public AgentFactory prepare(Game game, Settings settings, Catalog catalog) {
        Supplier<Evaluator> heuristics = informed ? new Eval(game, catalog).prepare(settings) : () -> BLIND;
        Bounds bounds = new Bounds(
                settings.find(DEPTH).orElse(Integer.MAX_VALUE),
                settings.find(MEMORY).orElse(0));
        long nodes = settings.get(PlanFollower.NODES);
        return AgentFactory.finite(settings, () -> new PlanFollower(planner(game, bounds, heuristics.get()), nodes));
    }

    @AutoService(AgentType.class)
    public static final class Bfs extends PlannerType {
        public Bfs() {
            super("bfs", "Breadth-first search: the shortest plan, at great cost in memory.", false, MEMORY);
        }

        @Override
        Planner planner(Game game, Bounds bounds, Evaluator heuristic) {
            return BreadthFirst.forwards(game, bounds);
        }
    }

    @AutoService(AgentType.class)
    public static final class Bidirectional extends PlannerType {
        public Bidirectional() {
            super("bidirectional", "Breadth-first search from both ends, where moves can be reversed.", false, MEMORY);
        }

        @Override
        public boolean suits(Game game) {
            return super.suits(game) && game instanceof Reversible;
        }

        @Override
        Planner planner(Game game, Bounds bounds, Evaluator heuristic) {
            return BreadthFirst.bothWays(game, bounds);
        }
    }

    @AutoService(AgentType.class)
    public static final class Dfs extends PlannerType {
        public Dfs() {
            super("dfs", "Depth-first search: any plan, often a very long one.", false, MEMORY);
        }

        @Override
        Planner planner(Game game, Bounds bounds, Evaluator heuristic) {
            return new BestFirst(game, Order.DEEPEST, heuristic, bounds);
        }
    }

    @AutoService(AgentType.class)
    public static final class Ucs extends PlannerType {
        public Ucs() {
            super("ucs", "Uniform-cost search: the cheapest plan, where each move costs 1.", false, MEMORY);
        }

        @Override
        Planner planner(Game game, Bounds bounds, Evaluator heuristic) {
            return new BestFirst(game, Order.COST_PLUS_ESTIMATE, heuristic, bounds);
        }
    }

    @AutoService(AgentType.class)
    public static final class Greedy extends PlannerType {
        public Greedy() {
            super("bestfirst", "Greedy best-first search: a quick plan, seldom the shortest.", true, MEMORY);
        }

        @Override
        Planner planner(Game game, Bounds bounds, Evaluator heuristic) {
            return new BestFirst(game, Order.ESTIMATE, heuristic, bounds);
        }
    }

    @AutoService(AgentType.class)
    public static final class AStar extends PlannerType {
        public AStar() {
            super("astar", "A*: the shortest plan, if the heuristic never overestimates.", true, MEMORY);
        }

        @Override
        Planner planner(Game game, Bounds bounds, Evaluator heuristic) {
            return new BestFirst(game, Order.COST_PLUS_ESTIMATE, heuristic, bounds);
        }
    }

    @AutoService(AgentType.class)
    public static final class Ids extends PlannerType {
        public Ids() {
            super("ids", "Iterative deepening: the shortest plan, in almost no memory.", false);
        }

        @Override
        Planner planner(Game game, Bounds bounds, Evaluator heuristic) {
            return new IterativeDeepening(game, heuristic, bounds.depth());
        }
    }

    @AutoService(AgentType.class)
    public static final class IdaStar extends PlannerType {
        public IdaStar() {
            super("idastar", "IDA*: the plans of A*, in almost no memory.", true);
        }

        @Override
        Planner planner(Game game, Bounds bounds, Evaluator heuristic) {
            return new IterativeDeepening(game, heuristic, bounds.depth());
        }
    }
}
