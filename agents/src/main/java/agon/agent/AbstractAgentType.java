package agon.agent;

import agon.game.Game;
import agon.spec.AbstractNamed;
import java.util.function.Predicate;

/** The parts of an {@link AgentType} that are only data. */
public abstract class AbstractAgentType extends AbstractNamed implements AgentType {
    private final Predicate<Game> suits;

    protected AbstractAgentType(String name, String summary, Predicate<Game> suits) {
        super(name, summary);
        this.suits = suits;
    }

    @Override
    public final boolean suits(Game game) {
        return suits.test(game);
    }
}
