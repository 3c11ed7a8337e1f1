package agon.champion;

import agon.agent.AbstractAgentType;
import agon.agent.AgentFactory;
import agon.agent.AgentType;
import agon.agent.Catalog;
import agon.agent.Limits;
import agon.book.Book;
import agon.book.BookFile;
import agon.game.Game;
import agon.game.Scoring;
import agon.solve.Solver;
import agon.spec.BadInput;
import agon.spec.Option;
import agon.spec.Settings;
import agon.spec.Spec;
import com.google.auto.service.AutoService;
import java.nio.file.Path;
import java.util.List;
import java.util.ServiceLoader;
import java.util.stream.Stream;

/** Reads {@code champion}, and puts it together from the other agents. */
@AutoService(AgentType.class)
public final class ChampionType extends AbstractAgentType {
    private static final Option<Path> BOOK =
            Option.path("book", "a file from 'agon book', in place of the bundled one");

    public ChampionType() {
        super("champion", "The strongest set-up that has been measured for the game.", game -> true);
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
        long searchNodes = limits.nodes() - Champion.proofNodes(book, limits.nodes());
        Limits rest = limits.hasNodes() ? new Limits(limits.depth(), searchNodes) : limits;
        AgentFactory searcher = searcher(game, rest, settings, catalog);
        return AgentFactory.deepening(settings, () -> new Champion(game, book, limits.nodes(), searcher.create()));
    }

    /** The agent chosen for the game. It is given only the limits that it has options for. */
    private static AgentFactory searcher(Game game, Limits limits, Settings settings, Catalog catalog) {
        Spec spec = Spec.parse(choice(game, catalog));
        List<String> keys = catalog.agentType(spec.name()).options(game, catalog).stream()
                .map(Option::key)
                .toList();
        if (limits.hasDepth() && keys.contains(Limits.DEPTH.key())) {
            spec = spec.with(Limits.DEPTH.key(), String.valueOf(limits.depth()));
        }
        if (limits.hasNodes() && keys.contains(Limits.NODES.key())) {
            spec = spec.with(Limits.NODES.key(), String.valueOf(limits.nodes()));
        }
        return catalog.agent(spec, game, settings.origin());
    }

    /** A plug-in's loader sees its own sources as well as the bundled ones. */
    private static String choice(Game game, Catalog catalog) {
        return ServiceLoader.load(Champions.class, game.getClass().getClassLoader()).stream()
                .flatMap(source -> source.get().spec(game).stream())
                .findFirst()
                .orElseGet(() -> byTraits(game, catalog));
    }

    /** The choice for a game that nobody has measured. */
    private static String byTraits(Game game, Catalog catalog) {
        List<String> able =
                catalog.agentTypes(game).stream().map(AgentType::name).toList();
        Stream<String> wanted;
        if (game.traits().scoring() == Scoring.SOLVED) {
            wanted = Stream.of("astar");
        } else if (game.seats() > 2) {
            wanted = Stream.of(game.traits().scoring() == Scoring.POINTS ? "maxn" : "paranoid");
        } else {
            wanted = Stream.of("id", "expectimax");
        }
        return wanted.filter(able::contains).findFirst().orElse("mcts");
    }
}
