package example;

import agon.agent.AgentFactory;
import agon.agent.AgentType;
import agon.agent.Catalog;
import agon.game.Game;
import agon.game.Scoring;
import agon.spec.Option;
import agon.spec.Settings;
import java.util.List;

/** Adds the agent {@code careful}. */
public final class CarefulType implements AgentType {
    @Override
    public String name() {
        return "careful";
    }

    @Override
    public String summary() {
        return "Wins at once if it can, and else plays at random, but not into a loss on the next move.";
    }

    @Override
    public boolean suits(Game game) {
        return game.seats() == 2
                && game.traits().scoring() == Scoring.SHARES
                && !game.traits().chance();
    }

    @Override
    public List<Option<?>> options(Game game, Catalog catalog) {
        return List.of();
    }

    @Override
    public AgentFactory prepare(Game game, Settings settings, Catalog catalog) {
        return AgentFactory.finite(settings, () -> new Careful(game));
    }
}
