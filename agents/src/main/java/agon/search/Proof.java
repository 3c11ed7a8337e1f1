package agon.search;

import agon.agent.Values;
import agon.game.Game;
import agon.game.Scoring;
import agon.game.State;
import org.jspecify.annotations.Nullable;

/**
 * The exact result of a position, in a game of any kind, when each seat plays for its own score.
 *
 * @param move the best one, or {@link State#NO_MOVE} where no seat is to move
 * @param scores each seat's final score, as a mean over chance
 * @param winner the seat that is sure to take all there is to win, or {@link #NOBODY}
 * @param plies within how many the match then ends
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record Proof(int move, double[] scores, int winner, int plies) {
    private static final int NOBODY = Integer.MIN_VALUE;

    public static Proof ofEnd(Game game, State over) {
        double[] scores = new double[game.seats()];
        int winner = NOBODY;
        for (int seat = 0; seat < scores.length; seat++) {
            scores[seat] = Values.score(game, over, seat);
            winner = game.traits().scoring() != Scoring.POINTS && scores[seat] >= 1 ? seat : winner;
        }
        return new Proof(State.NO_MOVE, scores, winner, 0);
    }

    /**
     * What follows for a position from the proofs after its moves, of which any may be missing.
     *
     * @return null if a missing one could change the result
     */
    public static @Nullable Proof of(State state, int[] moves, @Nullable Proof[] after) {
        int seat = state.seat();
        if (seat == State.CHANCE) {
            return mean(state, moves, after);
        }
        Proof best = null;
        int move = State.NO_MOVE;
        boolean isComplete = true;
        for (int i = 0; i < moves.length; i++) {
            Proof next = after[i];
            if (next == null) {
                isComplete = false;
            } else if (best == null || next.isBetterFor(seat, best)) {
                best = next;
                move = moves[i];
            }
        }
        boolean isProved = best != null && (isComplete || best.winner == seat);
        return best != null && isProved ? new Proof(move, best.scores, best.winner, best.plies + 1) : null;
    }

    /** Between equal scores a winner hurries, and any other seat gives its opponents longer to go wrong. */
    public boolean isBetterFor(int seat, Proof other) {
        if (scores[seat] != other.scores[seat]) {
            return scores[seat] > other.scores[seat];
        }
        return winner == seat ? plies < other.plies : plies > other.plies;
    }

    /** As a {@link agon.agent.Decision} reports it: a win, a loss, or else the score. */
    public double value(int seat) {
        return winner == NOBODY ? scores[seat] : winner == seat ? Values.win(plies) : Values.loss(plies);
    }

    private static @Nullable Proof mean(State chance, int[] moves, @Nullable Proof[] after) {
        Proof first = after[0];
        if (first == null) {
            return null;
        }
        double[] means = new double[first.scores.length];
        int winner = first.winner;
        int plies = 0;
        for (int i = 0; i < moves.length; i++) {
            Proof next = after[i];
            if (next == null) {
                return null;
            }
            for (int seat = 0; seat < means.length; seat++) {
                means[seat] += chance.probability(moves[i]) * next.scores[seat];
            }
            winner = next.winner == winner ? winner : NOBODY;
            plies = Math.max(plies, next.plies);
        }
        // The probabilities may miss 1 by a rounding error, which a sure result should not show.
        return new Proof(State.NO_MOVE, winner == NOBODY ? means : first.scores, winner, plies + 1);
    }
}
