package agon.agent;

import agon.game.Game;
import java.util.function.Predicate;

/** The parts of an {@link AgentType} that are only data. */
public abstract class NamedAgentType implements AgentType {
    private final String name;
    private final String summary;
    private final Predicate<Game> suits;

    protected NamedAgentType(String name, String summary, Predicate<Game> suits) {
        this.name = name;
        this.summary = summary;
        this.suits = suits;
    }

    @Override
    public final String name() {
        return name;
    }

    @Override
    public final String summary() {
        return summary;
    }

    @Override
    public boolean suits(Game game) {
        return suits.test(game);
    }
}
