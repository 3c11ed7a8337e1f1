package agon.champion;

import agon.agent.AbstractAgentType;
import agon.agent.AgentFactory;
import agon.agent.AgentType;
import agon.agent.Catalog;
import agon.agent.Limits;
import agon.book.Book;
import agon.book.BookFile;
import agon.game.Game;
import agon.search.DeepeningSearch;
import agon.solve.Solver;
import agon.spec.BadInput;
import agon.spec.Option;
import agon.spec.Settings;
import agon.spec.Spec;
import com.google.auto.service.AutoService;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;

/** Reads {@code champion}, and puts it together from the other agents. */
@AutoService(AgentType.class)
public final class ChampionType extends AbstractAgentType {
    private static final Option<Path> BOOK =
            Option.path("book", "a file from 'agon book', in place of the bundled one");

    public ChampionType() {
        super("champion", "The strongest agent that Agon has for the game.", game -> true);
    }

    @Override
    public List<Option<?>> options(Game game, Catalog catalog) {
        return Solver.suits(game) ? List.of(Limits.DEPTH, Limits.NODES, BOOK) : List.of(Limits.DEPTH, Limits.NODES);
    }

    @Override
    public AgentFactory prepare(Game game, Settings settings, Catalog catalog) {
        Limits limits = Limits.of(settings);
        if (limits.hasDepth() && settings.find(BOOK).isPresent()) {
            throw new BadInput("a search to an exact depth uses no book: give nodes instead");
        }
        if (limits.hasDepth() || !Solver.suits(game)) {
            AgentFactory searcher = searcher(game, limits, settings, catalog);
            return new AgentFactory(settings.spec(), searcher.needsTime(), searcher.threads(), searcher.supplier());
        }
        Book book = settings.find(BOOK).map(file -> BookFile.read(game, file)).orElseGet(() -> BookFile.bundled(game));
        Optional<Champions> source = Champions.sourceFor(game);
        AgentFactory searcher = searcher(game, limits.lessNodes(Champion.solversPart(book)), settings, catalog);
        return AgentFactory.deepening(
                settings, () -> new Champion(game, book, source.orElse(null), limits.nodes(), searcher.create()));
    }

    private static AgentFactory searcher(Game game, Limits limits, Settings settings, Catalog catalog) {
        BiFunction<String, Limits, AgentFactory> agent =
                (spec, its) -> catalog.agent(limited(Spec.parse(spec), its, game, catalog), game, settings.origin());
        Optional<String> measured = Champions.measured(game);
        if (measured.isPresent()) {
            return agent.apply(measured.get(), limits);
        }
        if (catalog.agentType("astar").suits(game)) {
            AgentFactory best = agent.apply("astar", limits.lessNodes(1 - BestOrAnyPlan.BEST));
            boolean isInformed = Generalist.hasHeuristic(game);
            AgentFactory any = agent.apply(isInformed ? "bestfirst" : "dfs", limits.lessNodes(BestOrAnyPlan.BEST));
            AgentFactory step = agent.apply(isInformed ? "greedy" : "random", limits);
            return AgentFactory.finite(settings, () -> new BestOrAnyPlan(best.create(), any.create(), step.create()));
        }
        if (limits.hasDepth()) {
            return agent.apply(DeepeningSearch.of(game).orElseGet(() -> Generalist.searcher(game)), limits);
        }
        AgentFactory searcher = agent.apply(Generalist.searcher(game), limits.lessNodes(Generalist.SOLVING));
        return AgentFactory.deepening(settings, () -> new Generalist(game, limits, searcher.create()));
    }

    /** An agent is given only the limits that it has options for. */
    private static Spec limited(Spec spec, Limits limits, Game game, Catalog catalog) {
        List<String> keys = catalog.agentType(spec.name()).options(game, catalog).stream()
                .map(Option::key)
                .toList();
        if (limits.hasDepth() && keys.contains(Limits.DEPTH.key())) {
            spec = spec.with(Limits.DEPTH.key(), String.valueOf(limits.depth()));
        }
        if (limits.hasNodes() && keys.contains(Limits.NODES.key())) {
            spec = spec.with(Limits.NODES.key(), String.valueOf(limits.nodes()));
        }
        return spec;
    }
}
