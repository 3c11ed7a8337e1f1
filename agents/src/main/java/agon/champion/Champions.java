package agon.champion;

import agon.game.Game;
import java.util.Optional;
import java.util.ServiceLoader;

/** Knows which agent plays some games best. Register one with {@link java.util.ServiceLoader} beside a game. */
public interface Champions {
    /** An agent's spec, without a budget, or nothing for a game that this source doesn't know. */
    Optional<String> spec(Game game);

    /** What the first source that knows the game says. A plug-in's loader sees the bundled sources and its own. */
    static Optional<String> measured(Game game) {
        return ServiceLoader.load(Champions.class, game.getClass().getClassLoader()).stream()
                .flatMap(source -> source.get().spec(game).stream())
                .findFirst();
    }
}
