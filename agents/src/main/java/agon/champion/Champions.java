package agon.champion;

import agon.game.Game;
import agon.game.State;
import java.util.Optional;
import java.util.ServiceLoader;

/** Knows which agent plays some games best. Register one with {@link java.util.ServiceLoader} beside a game. */
public interface Champions {
    /** An agent's spec, without a budget, or nothing for a game that this source doesn't know. */
    Optional<String> spec(Game game);

    /** Whether the solver is likely to prove a position of this source's game in this time, and so should have all of it. */
    default boolean solvesWithin(State state, long nanos) {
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
