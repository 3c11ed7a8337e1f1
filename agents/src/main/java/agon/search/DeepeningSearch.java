package agon.search;

import agon.game.Game;
import agon.game.Scoring;
import java.util.Optional;

/** Which of the agents that deepen on a heuristic is the usual one for each kind of game. */
public final class DeepeningSearch {
    private DeepeningSearch() {}

    /** The agent's name. There is none for one seat without chance. */
    public static Optional<String> of(Game game) {
        if (game.seats() > 2) {
            return Optional.of(game.traits().scoring() == Scoring.POINTS ? "maxn" : "paranoid");
        }
        if (game.traits().chance()) {
            return Optional.of("expectimax");
        }
        return game.seats() == 2 ? Optional.of("id") : Optional.empty();
    }
}
