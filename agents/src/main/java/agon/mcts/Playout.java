package agon.mcts;

import agon.agent.Limits;
import agon.agent.Meter;
import agon.agent.Values;
import agon.game.Game;
import agon.game.Moves;
import agon.game.Playouts;
import agon.game.State;
import java.util.random.RandomGenerator;

/** Plays a position out at random, to learn how it tends to end. */
final class Playout {
    /** A puzzle played at random may never end. */
    static final int MOST_PLIES = 2000;

    /** Asking rules in another process takes about as long as they need for ten plies, so each request makes many more. */
    private static final int PLIES_PER_REQUEST = 64;

    private final Game game;
    private final Meter meter;
    private final int horizon;
    private final int leastPlies;
    private final int[] moves;
    private final double[] scores;

    /** A playout of {@code horizon} plies is scored as it stands. */
    Playout(Game game, Limits limits, int horizon, Meter meter) {
        this.horizon = horizon;
        this.game = game;
        this.meter = meter;
        leastPlies = limits.hasNodes() ? 0 : PLIES_PER_REQUEST;
        moves = new int[game.traits().moveCodes()];
        scores = new double[game.seats()];
    }

    /** Each seat's score at the end. The state is left as it was, and the array is reused by the next call. */
    double[] scores(State state, RandomGenerator random) {
        if (state instanceof Playouts external && state.seat() != State.OVER && meter.mayVisit()) {
            meter.visitAll(external.playOut(random.nextLong(), leastPlies, horizon, scores));
            return scores;
        }
        int plies = 0;
        for (; state.seat() != State.OVER && plies < horizon && meter.visit(); plies++) {
            state.play(Moves.random(state, moves, random));
        }
        for (int seat = 0; seat < scores.length; seat++) {
            scores[seat] = Values.score(game, state, seat);
        }
        for (; plies > 0; plies--) {
            state.undo();
        }
        return scores;
    }
}
