package agon.agent;

import agon.game.Game;
import java.util.List;

/** A source of named heuristics. Register one with {@link java.util.ServiceLoader} to add some. */
public interface Heuristics {
    /** Empty for a game that this source doesn't know. */
    List<Heuristic> of(Game game);
}
