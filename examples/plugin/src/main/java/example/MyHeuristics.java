package example;

import agon.agent.FormulaHeuristic;
import agon.agent.Heuristic;
import agon.agent.Heuristics;
import agon.game.Game;
import java.util.List;

/** Adds two heuristics to Isolation: one is a name for a formula, and the other is written in Java. */
public final class MyHeuristics implements Heuristics {
    @Override
    public List<Heuristic> of(Game game) {
        if (!game.spec().name().equals("isolation")) {
            return List.of();
        }
        return List.of(
                new FormulaHeuristic("shadow", "own_moves - opp_moves - distance/2", "Stays near the opponent."),
                new Tempo());
    }
}
