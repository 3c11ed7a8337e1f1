package agon.planning;

import agon.agent.AgentFactory;
import agon.agent.AgentType;
import agon.agent.AgentTypes;
import agon.agent.Catalog;
import agon.agent.Eval;
import agon.game.Evaluator;
import agon.game.Game;
import agon.game.Scoring;
import agon.puzzle.Reversible;
import agon.spec.Option;
import agon.spec.Settings;
import com.google.auto.service.AutoService;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/** The planners by name, and the search that each name stands for. */
@AutoService(AgentTypes.class)
public final class PlannerTypes implements AgentTypes {
    private static final Option<Integer> MEMORY = Option.integer(
                    "memory", "megabytes for the positions that it remembers", 1, 16_000)
            .orElse("256");
    private static final Option<Integer> DEPTH = Option.integer("depth", "the most moves in a plan", 1, 1_000_000);
    private static final Evaluator BLIND = (state, seat) -> 0;

    /** What sets a planner apart, besides its search. */
    private enum Need {
        HEURISTIC,
        MEMORY,
        REVERSIBLE_MOVES
    }

    private interface Maker {
        /** {@code heuristic} is always 0 for a planner that needs none. */
        Planner make(Game game, Evaluator heuristic, PlanLimits limits);
    }

    @Override
    public List<AgentType> all() {
        return List.of(
                new Type(
                        "bfs",
                        "Breadth-first search: the fewest moves, at great cost in memory.",
                        (game, blind, limits) -> BreadthFirst.forwards(game, limits),
                        Set.of(Need.MEMORY)),
                new Type(
                        "bidirectional",
                        "Breadth-first search from both ends, where moves can be reversed.",
                        (game, blind, limits) -> BreadthFirst.bothWays(game, limits),
                        Set.of(Need.MEMORY, Need.REVERSIBLE_MOVES)),
                new Type("dfs", "Depth-first search: any plan, often a very long one.", aStar(-1), Set.of(Need.MEMORY)),
                new Type(
                        "ucs",
                        "Uniform-cost search: the cheapest plan, with no heuristic.",
                        aStar(1),
                        Set.of(Need.MEMORY)),
                new Type(
                        "bestfirst",
                        "Greedy best-first search: a quick plan, seldom the cheapest.",
                        aStar(0),
                        Set.of(Need.HEURISTIC, Need.MEMORY)),
                new Type(
                        "astar",
                        "A*: the cheapest plan, if the heuristic never overestimates.",
                        aStar(1),
                        Set.of(Need.HEURISTIC, Need.MEMORY)),
                new Type(
                        "ids", "Iterative deepening: the fewest moves, in almost no memory.", idaStar(false), Set.of()),
                new Type(
                        "idastar",
                        "IDA*: the plans of A*, in almost no memory.",
                        idaStar(true),
                        Set.of(Need.HEURISTIC)));
    }

    private static Maker aStar(double costWeight) {
        return (game, heuristic, limits) -> new AStar(game, costWeight, heuristic, limits);
    }

    private static Maker idaStar(boolean minimizesCost) {
        return (game, heuristic, limits) -> new IdaStar(game, heuristic, minimizesCost, limits);
    }

    private record Type(String name, String summary, Maker maker, Set<Need> needs) implements AgentType {
        @Override
        public boolean suits(Game game) {
            return game.traits().scoring() == Scoring.SOLVED
                    && !game.traits().chance()
                    && (game instanceof Reversible || !needs.contains(Need.REVERSIBLE_MOVES));
        }

        @Override
        public List<Option<?>> options(Game game, Catalog catalog) {
            Option<?>[] own = needs.contains(Need.MEMORY)
                    ? new Option<?>[] {DEPTH, PlanFollower.NODES, MEMORY}
                    : new Option<?>[] {DEPTH, PlanFollower.NODES};
            return needs.contains(Need.HEURISTIC) ? new Eval(game, catalog).options(own) : List.of(own);
        }

        @Override
        public AgentFactory prepare(Game game, Settings settings, Catalog catalog) {
            Supplier<Evaluator> heuristics =
                    needs.contains(Need.HEURISTIC) ? new Eval(game, catalog).prepare(settings) : () -> BLIND;
            PlanLimits limits = new PlanLimits(
                    settings.find(DEPTH).orElse(Integer.MAX_VALUE),
                    settings.find(MEMORY).orElse(0));
            long nodes = settings.get(PlanFollower.NODES);
            return AgentFactory.finite(
                    settings, () -> new PlanFollower(game, maker.make(game, heuristics.get(), limits), nodes));
        }
    }
}
