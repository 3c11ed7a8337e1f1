package agon.sliding;

import agon.agent.CodedHeuristic;
import agon.agent.FormulaHeuristic;
import agon.agent.Heuristic;
import agon.agent.Heuristics;
import agon.champion.Champions;
import agon.game.Evaluator;
import agon.game.Game;
import agon.spec.Settings;
import com.google.auto.service.AutoService;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** The estimates for sliding tiles, from the weakest to the strongest, and the planner that is best with them. */
@AutoService({Heuristics.class, Champions.class})
public final class SlidingHeuristics implements Heuristics, Champions {

    @Override
    public List<Heuristic> of(Game game) {
        if (!(game instanceof Sliding)) {
            return List.of();
        }
        return List.of(
                new FormulaHeuristic("misplaced", "misplaced", "The tiles that are away from home."),
                new FormulaHeuristic("manhattan", "manhattan", "The steps that the tiles are from home."),
                new FormulaHeuristic("conflicts", "conflicts", "Manhattan distance plus linear conflicts."),
                new CodedHeuristic(
                        "patterns",
                        "Additive pattern databases of five tiles each.",
                        List.of(),
                        SlidingHeuristics::patterns));
    }

    private static Supplier<Evaluator> patterns(Game game, Settings settings) {
        Patterns patterns = new Patterns(((Sliding) game).goal());
        return () -> patterns;
    }

    @Override
    public Optional<String> spec(Game game) {
        return game instanceof Sliding ? Optional.of("idastar:eval=patterns,nodes=1e12") : Optional.empty();
    }
}
