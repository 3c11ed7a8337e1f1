package agon.isolation;

import agon.grid.Bits;
import agon.grid.Grid;

/** Guesses how quickly a move would be proved to win: it should gain territory and leave the opponent few replies. */
final class MoveScorer {
    /** What each counts for: a square of either side's territory, an open square, a reply, and a reply's first step. */
    private record Weights(int own, int opp, int open, int reply, int exit) {}

    // These were tuned on the solver's node counts from thousands of positions.
    private static final Weights QUEENS = new Weights(8, 4, 5, 8, 4);
    private static final Weights KNIGHTS = new Weights(4, 4, 3, 8, 0);

    private final Weights weights;
    private final Movement movement;
    private final Territory territory;
    private final OpenSquares open;

    // The board whose open squares are known. One move changes few of them, so all the moves of a position share them.
    private long knownLow;
    private long knownHigh;

    MoveScorer(Isolation game) {
        weights = game.piece() == Piece.QUEEN ? QUEENS : KNIGHTS;
        movement = game.movement();
        territory = new Territory(movement, Territory.Travel.SLIDE_THEN_WALK);
        open = new OpenSquares(game);
    }

    int score(IsolationState state, int move) {
        long low = state.freeLow() ^ Bits.low(move);
        long high = state.freeHigh() ^ Bits.high(move);
        int rival = state.place(1 - state.seat());
        if (rival == Grid.NONE) {
            return movement.count(move, low, high);
        }
        int exits = movement.exits(rival, low, high);
        if (exits == 0) {
            return Integer.MAX_VALUE;
        }
        if (state.freeLow() != knownLow || state.freeHigh() != knownHigh) {
            knownLow = state.freeLow();
            knownHigh = state.freeHigh();
            open.find(knownLow, knownHigh);
        }
        long repliesLow = movement.movesLow(rival, low, high);
        long repliesHigh = movement.movesHigh(rival, low, high);
        territory.spread(
                movement.movesLow(move, low, high),
                movement.movesHigh(move, low, high),
                repliesLow,
                repliesHigh,
                low,
                high);
        return weights.own * Bits.count(territory.ownLow, territory.ownHigh)
                - weights.opp * Bits.count(territory.oppLow, territory.oppHigh)
                + weights.open * open.lead(territory)
                - weights.reply * Bits.count(repliesLow, repliesHigh)
                - weights.exit * exits;
    }
}
