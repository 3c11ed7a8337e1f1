package agon.solve;

import agon.game.Game;
import agon.game.State;
import java.util.Locale;

/** The result of best play for one seat, from worst to best. */
public enum Outcome {
    LOSS,
    DRAW,
    WIN;

    public Outcome opposite() {
        return this == WIN ? LOSS : this == LOSS ? WIN : DRAW;
    }

    /** The word that output and books use. */
    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** A finished match's result for a seat, as -1, 0 or 1. */
    static int sign(Game game, State over, int seat) {
        return (int) Math.signum(game.utility(over, seat) - game.utility(over, 1 - seat));
    }

    static Outcome ofSign(int sign) {
        return sign > 0 ? WIN : sign < 0 ? LOSS : DRAW;
    }
}
