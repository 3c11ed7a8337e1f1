package agon.standings;

import agon.result.Result;
import agon.result.Snapshot;

/** Wins, draws and losses. First place alone is a win, a share of it is a draw, and anything else is a loss. */
public record Outcomes(int wins, int draws, int losses) {
    public static final Outcomes NONE = new Outcomes(0, 0, 0);

    /** Adds one more match, seen from one of its seats. */
    public Outcomes plus(Result result, Result.Seat seat) {
        double bestOther = Double.NEGATIVE_INFINITY;
        for (Result.Seat other : result.seats()) {
            bestOther = other.player() == seat.player() ? bestOther : Math.max(bestOther, other.score());
        }
        return plus(seat.score(), bestOther);
    }

    Outcomes transfer(Snapshot snapshot) {
        return new Outcomes(snapshot.integer(wins), snapshot.integer(draws), snapshot.integer(losses));
    }

    public Outcomes plus(double score, double bestOther) {
        return new Outcomes(
                wins + (score > bestOther ? 1 : 0),
                draws + (score == bestOther ? 1 : 0),
                losses + (score < bestOther ? 1 : 0));
    }
}
