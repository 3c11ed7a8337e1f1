package agon.twenty48;

import agon.agent.FormulaHeuristic;
import agon.agent.Heuristic;
import agon.agent.Heuristics;
import agon.game.Evaluator;
import agon.game.Game;
import agon.spec.Settings;
import com.google.auto.service.AutoService;
import java.util.List;
import java.util.function.Supplier;

/** The ways to judge a 2048 board that need no training. */
@AutoService(Heuristics.class)
public final class Twenty48Heuristics implements Heuristics {
    private record Coded(String name, String summary, Supplier<Evaluator> evaluators) implements Heuristic {
        @Override
        public Supplier<Evaluator> prepare(Game game, Settings settings) {
            return evaluators;
        }
    }

    @Override
    public List<Heuristic> of(Game game) {
        if (!(game instanceof Twenty48)) {
            return List.of();
        }
        return List.of(
                new FormulaHeuristic("score", "score", "Takes the most points."),
                new FormulaHeuristic("empty", "empty", "Keeps the most cells free."),
                new FormulaHeuristic(
                        "smooth", "empty / 16 + smoothness / (2 * tile_sum)", "Keeps cells free and neighbours alike."),
                new MonotoneHeuristic(),
                new Coded("snake", "Lines the tiles up along a winding path from the top left.", Snake::new));
    }
}
