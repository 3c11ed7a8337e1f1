package agon.jugs;

import agon.agent.FormulaHeuristic;
import agon.agent.Heuristic;
import agon.agent.Heuristics;
import agon.champion.Champions;
import agon.game.Game;
import com.google.auto.service.AutoService;
import java.util.List;
import java.util.Optional;

/** An estimate of the moves left, which is never too high. */
@AutoService({Heuristics.class, Champions.class})
public final class JugsHeuristics implements Heuristics, Champions {
    @Override
    public List<Heuristic> of(Game game) {
        return game instanceof Jugs
                ? List.of(new FormulaHeuristic(
                        "unmet",
                        "misplaced / 2",
                        "Half the jugs that differ from the goal, since a move changes at most two."))
                : List.of();
    }

    @Override
    public Optional<String> spec(Game game) {
        return game instanceof Jugs ? Optional.of("astar") : Optional.empty();
    }
}
