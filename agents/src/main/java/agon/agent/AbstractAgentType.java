package agon.agent;

import agon.game.Game;
import agon.spec.AbstractNamed;
import agon.spec.Option;
import java.util.List;
import java.util.function.Predicate;

/** The parts of an {@link AgentType} that are only data. */
public abstract class AbstractAgentType extends AbstractNamed implements AgentType {
    private final Predicate<Game> suits;
    private final List<Option<?>> options;

    /** A type whose options depend on the game gives none here, and overrides {@link #options}. */
    protected AbstractAgentType(String name, String summary, Predicate<Game> suits, Option<?>... options) {
        super(name, summary);
        this.suits = suits;
        this.options = List.of(options);
    }

    @Override
    public List<Option<?>> options(Game game, Catalog catalog) {
        return options;
    }

    @Override
    public final boolean suits(Game game) {
        return suits.test(game);
    }
}
