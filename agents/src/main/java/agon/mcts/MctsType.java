package agon.mcts;

import agon.agent.AbstractAgentType;
import agon.agent.AgentFactory;
import agon.agent.AgentType;
import agon.agent.Catalog;
import agon.agent.Limits;
import agon.game.Game;
import agon.spec.Option;
import agon.spec.Settings;
import com.google.auto.service.AutoService;

/** {@code mcts}. */
@AutoService(AgentType.class)
public final class MctsType extends AbstractAgentType {
    private static final Option<Double> EXPLORATION = Option.decimal(
                    "exploration", "how much to favour moves that have been tried less often", 0, 100)
            .orElse("0.7");
    private static final Option<Integer> HORIZON =
            Option.integer("horizon", "plies after which a playout is scored as it stands", 1, Playout.MOST_PLIES);
    private static final Option<Boolean> PROVE = Option.flag("prove", "also pass proved wins and losses up the tree");

    public MctsType() {
        super(
                "mcts",
                "Monte Carlo tree search (UCT) on random playouts, with no heuristic.",
                game -> true,
                Limits.DEPTH,
                Limits.NODES,
                EXPLORATION,
                HORIZON,
                PROVE);
    }

    @Override
    public AgentFactory prepare(Game game, Settings settings, Catalog catalog) {
        Limits limits = Limits.of(settings);
        double exploration = settings.get(EXPLORATION);
        int horizon = settings.find(HORIZON).orElse(Playout.MOST_PLIES);
        boolean proves = settings.find(PROVE).orElse(false);
        return AgentFactory.deepening(settings, () -> new MctsAgent(game, limits, exploration, horizon, proves));
    }
}
