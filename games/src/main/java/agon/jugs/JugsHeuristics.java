package agon.jugs;

import agon.agent.FormulaHeuristic;
import agon.agent.Heuristic;
import agon.agent.Heuristics;
import agon.game.Game;
import com.google.auto.service.AutoService;
import java.util.List;

/** An estimate of the moves left, which is never too high. */
@AutoService(Heuristics.class)
public final class JugsHeuristics implements Heuristics {
    @Override
    public List<Heuristic> of(Game game) {
        return game instanceof Jugs
                ? List.of(new FormulaHeuristic("unmet", "misplaced / 2", "A move puts at most two jugs right."))
                : List.of();
    }
}
