package toll;

import agon.agent.Agent;
import agon.agent.AgentFactory;
import agon.agent.AgentType;
import agon.agent.Budget;
import agon.agent.Catalog;
import agon.agent.Decision;
import agon.agent.Resignation;
import agon.game.Game;
import agon.game.State;
import agon.spec.Option;
import agon.spec.Settings;
import java.util.List;

public final class QuitterType implements AgentType, Agent {
    @Override
    public String name() {
        return "quitter";
    }

    @Override
    public String summary() {
        return "Resigns at its first turn.";
    }

    @Override
    public boolean suits(Game game) {
        return true;
    }

    @Override
    public List<Option<?>> options(Game game, Catalog catalog) {
        return List.of();
    }

    @Override
    public AgentFactory prepare(Game game, Settings settings, Catalog catalog) {
        return AgentFactory.finite(settings, () -> this);
    }

    @Override
    public void reset(long seed) {}

    @Override
    public Decision decide(State own, Budget budget) {
        throw new Resignation("gave up");
    }
}
