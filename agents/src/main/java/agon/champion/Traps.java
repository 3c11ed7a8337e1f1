package agon.champion;

import agon.game.Game;
import agon.game.Moves;
import agon.game.State;
import agon.solve.Outcome;
import agon.solve.Solution;
import agon.solve.Solver;
import java.util.Optional;
import java.util.OptionalDouble;

/** Where best play doesn't win, finds the move that leaves a fallible opponent the most ways to go wrong. */
record Traps(Game game, Solver solver) {

    /**
     * Of the moves that keep the outcome, the one with the largest share of wrong replies. If the solver can't finish,
     * the position is hard for the opponent too, and the {@code searched} move stands, as it does in a tie.
     */
    int best(State state, Solution solution, int searched) {
        if (solution.outcome() == Outcome.WIN) {
            return solution.move();
        }
        int best = searched;
        double most = -1;
        for (int move : Moves.legal(game, state)) {
            OptionalDouble share = shareOfMistakes(state, move, solution.outcome());
            if (share.isEmpty()) {
                return searched;
            }
            if (share.getAsDouble() > most || (share.getAsDouble() == most && move == searched)) {
                most = share.getAsDouble();
                best = move;
            }
        }
        return best;
    }

    /** The share of the replies to a move that are mistakes, or -1 if the move gives the outcome away. */
    private OptionalDouble shareOfMistakes(State state, int move, Outcome outcome) {
        int seat = state.seat();
        state.play(move);
        try {
            if (state.seat() != 1 - seat) {
                return OptionalDouble.of(-1);
            }
            int[] replies = Moves.legal(game, state);
            int mistakes = 0;
            for (int reply : replies) {
                Optional<Outcome> ours = solver.outcomeOf(state, reply).map(Outcome::opposite);
                if (ours.isEmpty()) {
                    return OptionalDouble.empty();
                }
                if (ours.get().compareTo(outcome) < 0) {
                    return OptionalDouble.of(-1);
                }
                mistakes += ours.get() == outcome ? 0 : 1;
            }
            return OptionalDouble.of((double) mistakes / replies.length);
        } finally {
            state.undo();
        }
    }
}
