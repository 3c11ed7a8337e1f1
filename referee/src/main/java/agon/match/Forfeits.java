package agon.match;

import agon.game.Eliminating;
import agon.game.Game;
import agon.game.Moves;
import agon.game.Scoring;
import agon.game.State;
import java.util.Arrays;
import java.util.List;

/** What a forfeit does to a match. It never pays. */
public final class Forfeits {
    enum Effect {
        /** The match ends, and the other seats share the point. */
        LOSES,
        /** The seat is out, and the rest play on. */
        ELIMINATED,
        /** The match ends, because no other seat has points to earn. */
        STOPS,
        /** Random moves finish for the seat, so that the others still earn their points. */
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
            boolean earnsAlone = game.seats() == 1 || (game.hasAdversary() && seat == 0);
            return earnsAlone ? Effect.STOPS : Effect.REPLACED;
        }
        return game.seats() > 2 && state instanceof Eliminating ? Effect.ELIMINATED : Effect.LOSES;
    }

    static List<Double> scores(Setup setup, State end, Transcript transcript) {
        Game game = setup.game();
        Double[] scores = new Double[game.seats()];
        for (int seat = 0; seat < scores.length; seat++) {
            scores[seat] = end.score(seat);
        }
        for (Fault fault : transcript.faults()) {
            int seat = fault.seat();
            if (effect(game, end, seat) == Effect.LOSES) {
                Arrays.fill(scores, 1.0 / (scores.length - 1));
                scores[seat] = 0.0;
            } else if (game.traits().scoring() == Scoring.POINTS) {
                State then = Moves.reach(game, setup.position(), List.of());
                transcript.plies().subList(0, fault.ply()).forEach(ply -> then.play(ply.move()));
                double forfeit = game.forfeitScore(then, seat).orElseGet(() -> WorstCase.score(game, then, seat));
                scores[seat] = Math.min(scores[seat], forfeit);
            }
        }
        return List.of(scores);
    }
}
