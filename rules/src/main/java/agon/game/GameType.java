package agon.game;

import agon.spec.Named;
import agon.spec.Option;
import agon.spec.Settings;
import java.util.List;

/** A family of games under one name. Register one with {@link java.util.ServiceLoader} to add a game. */
public interface GameType extends Named {
    List<Option<?>> options();

    Game create(Settings settings);

    /** Specs of the variants that are worth offering by name. Pages list them, and the conformance tests play them. */
    default List<String> variants() {
        return List.of();
    }

    /** Whether this is the game of a command that names none. Only the answers of bundled games are read. */
    default boolean isDefault() {
        return false;
    }
}
