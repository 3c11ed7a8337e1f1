package example;

import agon.agent.Heuristic;
import agon.game.Evaluator;
import agon.game.Game;
import agon.spec.Settings;
import java.util.function.Supplier;

/** A heuristic that no formula could express, since it looks at the state itself. */
final class Tempo implements Heuristic {
    @Override
    public String name() {
        return "tempo";
    }

    @Override
    public String summary() {
        return "Counts the moves of whoever is to move: good if they are its own, bad if not.";
    }

    @Override
    public Supplier<Evaluator> prepare(Game game, Settings settings) {
        return () -> {
            // Each evaluator serves one thread, so it can keep scratch space and allocate nothing in the search.
            int[] moves = new int[game.traits().moveCodes()];
            return (state, seat) -> state.moves(moves, 0) * (state.seat() == seat ? 1 : -1);
        };
    }
}
