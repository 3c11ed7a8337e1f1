package agon.champion;

import agon.game.Game;
import java.util.Optional;
import java.util.ServiceLoader;

/** Knows which agent plays some games best. Register one with {@link java.util.ServiceLoader} beside a game. */
public interface Champions {
    /** An agent's spec, without a budget, or nothing for a game that this source doesn't know. */
    Optional<String> spec(Game game);

    /** Whether most of a game's positions can be proved within one move's time, so that the solver should go first. */
    default boolean solvesFirst(Game game) {
        return false;
    }

    /** What the first source that knows the game says. */
    static Optional<String> measured(Game game) {
        return sourceFor(game).flatMap(source -> source.spec(game));
    }

    /** A plug-in's loader sees the bundled sources and its own. */
    static Optional<Champions> sourceFor(Game game) {
        return ServiceLoader.load(Champions.class, game.getClass().getClassLoader()).stream()
                .map(ServiceLoader.Provider::get)
                .filter(source -> source.spec(game).isPresent())
                .findFirst();
    }
}
