package agon.game;

import agon.spec.AbstractNamed;
import agon.spec.Option;
import java.util.List;

/** The parts of a {@link GameType} that are only data. */
public abstract class AbstractGameType extends AbstractNamed implements GameType {
    private final List<Option<?>> options;

    protected AbstractGameType(String name, String summary, Option<?>... options) {
        super(name, summary);
        this.options = List.of(options);
    }

    @Override
    public final List<Option<?>> options() {
        return options;
    }
}
