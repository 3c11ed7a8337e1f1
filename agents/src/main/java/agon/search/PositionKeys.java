package agon.search;

import agon.game.Game;
import agon.game.Hashes;
import agon.game.State;

/**
 * Keys under which a search may take two positions for one. A game's own keys leave out the points earned so far, but
 * a position's value depends on those, so these put them in.
 */
public final class PositionKeys {
    private PositionKeys() {}

    public static long of(Game game, State state) {
        return state.key() ^ points(game, state);
    }

    /** A key that the position shares with its rotations and reflections. */
    public static long canonical(Game game, State state) {
        return game.canonicalKey(state) ^ points(game, state);
    }

    private static long points(Game game, State state) {
        long hash = 0;
        for (int seat = 0; seat < game.seats(); seat++) {
            hash = Hashes.mix(hash + Double.doubleToLongBits(state.score(seat) + 0.0));
        }
        return hash;
    }
}
