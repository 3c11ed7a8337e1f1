package agon.champion;

import agon.game.Game;
import java.util.Optional;

/** Knows which agent plays some games best. Register one with {@link java.util.ServiceLoader} beside a game. */
public interface Champions {
    /** An agent's spec, without a budget, or nothing for a game that this source doesn't know. */
    Optional<String> spec(Game game);
}
