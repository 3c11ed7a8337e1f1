package agon.match;

import agon.game.Eliminating;
import agon.game.Game;
import agon.game.Scoring;
import agon.game.State;
import java.util.List;

/** What a forfeit does to a match. It never pays. */
public final class Forfeits {
    enum Effect {
        /** The match ends, and the other seats share the point. */
        LOSES,
        /** The seat is out, and the rest play on. */
        ELIMINATED,
        /** The match ends, with the points made so far. */
        STOPS,
        /** Random moves finish for an adversary, so that the other seat still earns its points. */
        REPLACED
    }

    private Forfeits() {}

    /** Brings a position up to date with a forfeit, and tells whether there is play after it. */
    public static boolean playsOn(Game game, State state, int seat) {
        Effect effect = effect(game, state, seat);
        if (effect == Effect.ELIMINATED) {
            ((Eliminating) state).eliminate(seat);
        }
        return effect == Effect.ELIMINATED || effect == Effect.REPLACED;
    }

    static Effect effect(Game game, State state, int seat) {
        if (game.traits().scoring() != Scoring.SHARES) {
            return seat == 0 ? Effect.STOPS : Effect.REPLACED;
        }
        return game.seats() > 2 && state instanceof Eliminating ? Effect.ELIMINATED : Effect.LOSES;
    }

    static List<Double> scores(Game game, State end, List<Fault> faults) {
        boolean lost = !faults.isEmpty() && effect(game, end, faults.get(0).seat()) == Effect.LOSES;
        Double[] scores = new Double[game.seats()];
        for (int seat = 0; seat < scores.length; seat++) {
            if (lost) {
                scores[seat] = seat == faults.get(0).seat() ? 0 : 1.0 / (scores.length - 1);
            } else {
                scores[seat] = end.score(seat);
            }
        }
        return List.of(scores);
    }
}
