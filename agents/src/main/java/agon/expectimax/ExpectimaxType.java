package agon.expectimax;

import agon.agent.Agent;
import agon.agent.AgentFactory;
import agon.agent.AgentType;
import agon.agent.Catalog;
import agon.agent.Eval;
import agon.agent.Limits;
import agon.agent.Meter;
import agon.game.Evaluator;
import agon.game.Game;
import agon.jit.Clones;
import agon.spec.Option;
import agon.spec.Settings;
import com.google.auto.service.AutoService;
import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** {@code expectimax}. */
@AutoService(AgentType.class)
public final class ExpectimaxType implements AgentType {
    private static final Option<Double> CUTOFF = Option.decimal(
                    "cutoff", "lines less likely than this are judged without searching on", 0, 1)
            .orElse("0.0001");
    private static final Option<Integer> THREADS =
            Option.integer("threads", "how many cores to search on", 1, 256).orElse("1");
    private static final Option<Boolean> PRUNE =
            Option.flag("prune", "skip what can't change the result").orElse("true");

    /** 2 MB. A larger cache saves 2048 few nodes, and costs more in waits for memory. */
    private static final int CACHE_BITS = 17;

    private static final int TRUNK_BITS = 15;

    @Override
    public String name() {
        return "expectimax";
    }

    @Override
    public String summary() {
        return "Searches games with chance, valuing chance at the mean of its outcomes.";
    }

    @Override
    public boolean suits(Game game) {
        return game.traits().chance() && game.seats() <= 2;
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
        Class<?> search = Clones.of(
                MethodHandles.lookup(),
                settings.find(PRUNE).orElse(false) ? PrunedExpectimax.class : Expectimax.class,
                List.of(game.start().getClass(), evaluators.get().getClass()));
        return new AgentFactory(
                settings.spec(),
                Limits.of(settings).isOpen(),
                settings.get(THREADS),
                () -> create(game, settings, evaluators, search));
    }

    private static Agent create(Game game, Settings settings, Supplier<Evaluator> evaluators, Class<?> search) {
        int count = settings.get(THREADS);
        Limits whole = Limits.of(settings);
        Limits each = whole.hasNodes() ? new Limits(whole.depth(), Math.max(1, whole.nodes() / count)) : whole;
        Cache cache = new Cache(CACHE_BITS);
        Cache trunk = new Cache(TRUNK_BITS);
        List<Deepening> threads = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            Worker worker = new Worker(
                    game, evaluators.get(), settings.get(CUTOFF), cache, trunk, new Meter(), (double) i / count);
            threads.add(new Deepening(Clones.create(search, Search.class, worker), worker, each, count == 1));
        }
        return new ExpectimaxAgent(threads, List.of(cache, trunk), whole);
    }
}
