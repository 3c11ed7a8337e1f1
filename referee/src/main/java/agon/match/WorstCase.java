package agon.match;

import agon.game.ExternalRules;
import agon.game.Game;
import agon.game.Moves;
import agon.game.State;

/** Finds the lowest score that a seat could end with, for a game that doesn't state the score of a forfeit. */
final class WorstCase {
    /** The search runs on the referee's thread, so it stops after a few milliseconds' work. */
    private static final int MOST_POSITIONS = 20_000;

    /** Keeps the recursion well within a thread's stack. */
    private static final int MOST_PLIES = 500;

    /** Each position costs external rules a request. */
    private static final int MOST_EXTERNAL_POSITIONS = 1000;

    private final Game game;
    private final int seat;
    private int positions;

    private WorstCase(Game game, int seat) {
        this.game = game;
        this.seat = seat;
    }

    /** It is never above the points so far. In a game too large to search whole, it is the lowest that was found. */
    static double score(Game game, State state, int seat) {
        return Math.min(state.score(seat), new WorstCase(game, seat).lowest(state, 0));
    }

    private double lowest(State state, int ply) {
        if (state.seat() == State.OVER || ply == MOST_PLIES) {
            return state.score(seat);
        }
        double lowest = Double.POSITIVE_INFINITY;
        for (int move : Moves.legal(game, state)) {
            if (++positions > (game instanceof ExternalRules ? MOST_EXTERNAL_POSITIONS : MOST_POSITIONS)) {
                break;
            }
            state.play(move);
            lowest = Math.min(lowest, lowest(state, ply + 1));
            state.undo();
        }
        return lowest;
    }
}
