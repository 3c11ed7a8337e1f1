package agon.expectimax;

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
import agon.search.DepthSearch;
import agon.search.IterativeDeepening;
import agon.search.ParallelSearch;
import agon.spec.Option;
import agon.spec.Settings;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** {@code expectimax}. */
@AutoService(AgentType.class)
public final class ExpectimaxType extends AbstractAgentType {
    private static final Option<Double> CUTOFF = Option.decimal(
                    "cutoff", "lines less likely than this are evaluated without searching on", 0, 1)
            .orElse("0.0001");
    private static final Option<Integer> THREADS = ParallelSearch.THREADS.orElse("1");
    private static final Option<Boolean> PRUNE =
            Option.flag("prune", "skip what can't change the result").orElse("true");

    /** 2 MB. A larger cache saves 2048 few nodes, and costs more in waits for memory. */
    private static final int CACHE_BITS = 17;

    private static final int DEEP_CACHE_BITS = 15;

    public ExpectimaxType() {
        super(
                "expectimax",
                "A faster expectiminimax, with a cache and a cutoff for unlikely lines.",
                game -> game.traits().chance() && game.seats() <= 2);
    }

    @Override
    public List<Option<?>> options(Game game, Catalog catalog) {
        Eval eval = new Eval(game, catalog);
        return game.seats() == 1
                ? eval.options(Limits.DEPTH, Limits.NODES, CUTOFF, THREADS)
                : eval.options(Limits.DEPTH, Limits.NODES, CUTOFF, THREADS, PRUNE);
    }

    @Override
    public AgentFactory prepare(Game game, Settings settings, Catalog catalog) {
        Supplier<Evaluator> evaluators = new Eval(game, catalog).prepare(settings);
        return new AgentFactory(
                settings.spec(),
                Limits.of(settings).isOpen(),
                settings.get(THREADS),
                () -> create(game, settings, evaluators));
    }

    private static Agent create(Game game, Settings settings, Supplier<Evaluator> evaluators) {
        int count = settings.get(THREADS);
        Limits each = Limits.of(settings).eachOf(count);
        double cutoff = settings.get(CUTOFF);
        ValueCache shared = new ValueCache(CACHE_BITS);
        ValueCache deep = new ValueCache(DEEP_CACHE_BITS);
        List<MeanCache> caches = new ArrayList<>();
        List<IterativeDeepening> threads = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            Evaluator evaluator = evaluators.get();
            // A kernel finds the mean of a last layer sooner than another core could hand it over.
            ValueCache own = count > 1 && evaluator instanceof Kernel ? new ValueCache(CACHE_BITS) : shared;
            MeanCache means = new MeanCache(own, shared, deep, cutoff);
            caches.add(means);
            SearchThread thread = new SearchThread(game, evaluator, cutoff, means, new Meter(game), i, count);
            threads.add(new IterativeDeepening(game, each, thread.meter(), search(thread, settings)));
        }
        return new ParallelSearch(threads, () -> caches.forEach(MeanCache::clear));
    }

    private static DepthSearch search(SearchThread thread, Settings settings) {
        if (thread.evaluator() instanceof Kernel kernel) {
            return new PackedExpectimax(thread, kernel);
        }
        return settings.find(PRUNE).orElse(false) ? new PrunedExpectimax(thread) : new FastExpectimax(thread);
    }
}
