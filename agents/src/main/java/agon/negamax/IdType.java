package agon.negamax;

import agon.agent.AbstractAgentType;
import agon.agent.Agent;
import agon.agent.AgentFactory;
import agon.agent.AgentType;
import agon.agent.Catalog;
import agon.agent.Eval;
import agon.agent.Limits;
import agon.agent.Meter;
import agon.game.Evaluator;
import agon.game.Game;
import agon.game.MovePolicy;
import agon.jit.Clones;
import agon.search.BusyPositions;
import agon.search.DepthSearch;
import agon.search.IterativeDeepening;
import agon.search.ParallelSearch;
import agon.spec.Option;
import agon.spec.Settings;
import com.google.auto.service.AutoService;
import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads {@code id:eval=improved,nodes=20000,off=killers+history}. */
@AutoService(AgentType.class)
public final class IdType extends AbstractAgentType {
    private static final long MEGABYTE = 1 << 20;

    /** Holds a search of about a quarter of a second, and stays within a processor's cache. */
    private static final long USUAL_TABLE_BYTES = 4 * MEGABYTE;

    private static final long SMALLEST_TABLE_BYTES = 1 << 16;

    private static final Option<Integer> MEMORY =
            Option.integer("memory", "megabytes for the table; at most 4 if not given", 1, 1024);

    public IdType() {
        super(
                "id",
                "Iterative deepening alpha-beta with a table, move ordering and exact endgames.",
                game -> game.seats() == 2 && !game.traits().chance());
    }

    @Override
    public List<Option<?>> options(Game game, Catalog catalog) {
        return new Eval(game, catalog)
                .options(Limits.DEPTH, Limits.NODES, Technique.OFF, MEMORY, ParallelSearch.THREADS);
    }

    @Override
    public AgentFactory prepare(Game game, Settings settings, Catalog catalog) {
        Supplier<Evaluator> evaluators = new Eval(game, catalog).prepare(settings);
        Limits limits = Limits.of(settings);
        Set<Technique> techniques = EnumSet.allOf(Technique.class);
        settings.find(Technique.OFF).ifPresent(techniques::removeAll);
        techniques.removeIf(technique -> limits.hasDepth() && !technique.keepsValue());
        long tableBytes = settings.find(MEMORY).map(size -> size * MEGABYTE).orElse(tableBytes(game, limits));
        int threads = settings.find(ParallelSearch.THREADS).orElse(1);
        IdSettings shared = new IdSettings(game, limits.eachOf(threads), techniques, tableBytes);
        return new AgentFactory(settings.spec(), limits.isOpen(), threads, () -> create(shared, evaluators, threads));
    }

    private static Agent create(IdSettings settings, Supplier<Evaluator> evaluators, int count) {
        long[] tableWords = TranspositionTable.allocate(settings);
        BusyPositions busy = count > 1 ? new BusyPositions() : null;
        List<IterativeDeepening> threads = new ArrayList<>();
        while (threads.size() < count) {
            Meter meter = new Meter(settings.game());
            DepthSearch search = search(settings, evaluators.get(), meter, tableWords, busy);
            threads.add(new IterativeDeepening(settings.game(), settings.limits(), meter, search));
        }
        return new ParallelSearch(threads, () -> {});
    }

    private static DepthSearch search(
            IdSettings settings, Evaluator evaluator, Meter meter, long[] tableWords, @Nullable BusyPositions busy) {
        if (settings.uses(Technique.POLICY) && evaluator instanceof MovePolicy policy) {
            return new SelectiveNegamax(settings, policy, meter, tableWords);
        }
        List<Object> use = List.of(settings.game().spec(), evaluator.getClass());
        Class<?> clone = Clones.of(MethodHandles.lookup(), Negamax.class, use);
        return Clones.create(clone, DepthSearch.class, settings, evaluator, meter, tableWords, busy);
    }

    /** A small search gets a small table, since a server may keep thousands of agents. */
    private static long tableBytes(Game game, Limits limits) {
        double leaves = StrictMath.pow(game.traits().moveCodes(), limits.depth() / 2.0);
        double wanted = Math.min(leaves, (double) limits.nodes()) * Long.BYTES;
        return (long) Math.max(SMALLEST_TABLE_BYTES, Math.min(wanted, USUAL_TABLE_BYTES));
    }
}
