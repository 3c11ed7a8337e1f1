package agon.solve;

import agon.game.State;
import java.util.Locale;

/** The result of best play for one seat, from worst to best. */
public enum Outcome {
    LOSS,
    DRAW,
    WIN;

    /** Of a finished match. */
    public static Outcome of(State over, int seat) {
        return ofSign(sign(over, seat));
    }

    public Outcome opposite() {
        return this == WIN ? LOSS : this == LOSS ? WIN : DRAW;
    }

    /** As output and books have it. */
    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    static int sign(State over, int seat) {
        return (int) Math.signum(over.score(seat) - over.score(1 - seat));
    }

    static Outcome ofSign(int sign) {
        return sign > 0 ? WIN : sign < 0 ? LOSS : DRAW;
    }
}
