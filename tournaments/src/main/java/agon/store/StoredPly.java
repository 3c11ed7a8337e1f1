package agon.store;

import agon.game.Game;
import agon.match.Ply;

/** A {@link Ply} as it comes back from the store: with its move named, and its time in microseconds. */
public record StoredPly(String move, int seat, long micros, int depth, double value, long nodes) {
    Ply in(Game game) {
        return new Ply(game.move(move), seat, 1000 * micros, depth, value, nodes);
    }
}
