package agon.match;

import agon.game.Game;
import agon.game.Scoring;
import agon.game.State;
import agon.puzzle.MoveCosts;
import org.jspecify.annotations.Nullable;

/** Adds up the costs of the moves that a player chooses in a puzzle. */
final class SolutionCost {
    private final @Nullable MoveCosts costs;
    private double sum;

    /** @param state the match's own state, which changes as the match goes on */
    SolutionCost(Game game, State state) {
        costs = game.traits().scoring() == Scoring.SOLVED && state instanceof MoveCosts puzzle ? puzzle : null;
    }

    /** Counts a move that is about to be played. */
    void add(Ply ply) {
        if (costs != null && ply.seat() != Ply.NOBODY) {
            sum += costs.cost(ply.move());
        }
    }

    /** Returns null unless the game is a puzzle with {@link MoveCosts}. */
    @Nullable
    Double total() {
        return costs == null ? null : MoveCosts.rounded(sum);
    }
}
