package agon.mcts;

import agon.agent.Agent;
import agon.agent.AgentFactory;
import agon.agent.AgentType;
import agon.agent.Catalog;
import agon.agent.Limits;
import agon.game.Game;
import agon.jit.Clones;
import agon.spec.Option;
import agon.spec.Settings;
import com.google.auto.service.AutoService;
import java.lang.invoke.MethodHandles;
import java.util.List;

/** {@code mcts}. */
@AutoService(AgentType.class)
public final class MctsType implements AgentType {
    private static final Option<Double> EXPLORATION = Option.decimal(
                    "exploration", "how much to favour moves that have been tried less", 0, 100)
            .orElse("0.7");

    @Override
    public String name() {
        return "mcts";
    }

    @Override
    public String summary() {
        return "Monte Carlo tree search (UCT) on random playouts, with no heuristic.";
    }

    @Override
    public boolean suits(Game game) {
        return true;
    }

    @Override
    public List<Option<?>> options(Game game, Catalog catalog) {
        return List.of(Limits.DEPTH, Limits.NODES, EXPLORATION);
    }

    @Override
    public AgentFactory prepare(Game game, Settings settings, Catalog catalog) {
        Class<?> clone =
                Clones.of(MethodHandles.lookup(), Uct.class, game.start().getClass());
        Limits limits = Limits.of(settings);
        double exploration = settings.get(EXPLORATION);
        return AgentFactory.deepening(settings, () -> Clones.create(clone, Agent.class, game, limits, exploration));
    }
}
