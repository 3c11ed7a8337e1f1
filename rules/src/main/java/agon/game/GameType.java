package agon.game;

import agon.spec.Named;
import agon.spec.Option;
import agon.spec.Origin;
import agon.spec.Settings;
import agon.spec.Spec;
import java.util.List;

/** A family of games under one name. Register one with {@link java.util.ServiceLoader} to add a game. */
public interface GameType extends Named {
    List<Option<?>> options();

    Game create(Settings settings);

    /** Only a type whose specs are not {@code key=value,...} overrides this. */
    default Game create(Spec spec, Origin origin) {
        return create(Settings.read(spec, options(), origin));
    }

    /** Specs of the variants that are worth offering by name. Pages list them, and the conformance tests play them. */
    default List<String> variants() {
        return List.of();
    }

    /** Whether this is the game of a command that names none. Only the answers of bundled games are read. */
    default boolean isDefault() {
        return false;
    }
}
