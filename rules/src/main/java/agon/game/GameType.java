package agon.game;

import agon.spec.Named;
import agon.spec.Option;
import agon.spec.Settings;
import java.util.List;

/** A family of games under one name. Register one with {@link java.util.ServiceLoader} to add a game. */
public interface GameType extends Named {
    List<Option<?>> options();

    Game create(Settings settings);
}
