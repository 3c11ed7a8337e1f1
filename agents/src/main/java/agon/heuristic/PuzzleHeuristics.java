package agon.heuristic;

import agon.agent.FormulaHeuristic;
import agon.agent.Heuristic;
import agon.agent.Heuristics;
import agon.game.Game;
import agon.jugs.Jugs;
import agon.sudoku.Sudoku;
import com.google.auto.service.AutoService;
import java.util.List;

/** Estimates of the moves left in water jugs and Sudoku. Neither is ever too high. */
@AutoService(Heuristics.class)
public final class PuzzleHeuristics implements Heuristics {
    @Override
    public List<Heuristic> of(Game game) {
        if (game instanceof Jugs) {
            return List.of(new FormulaHeuristic("unmet", "misplaced / 2", "A move puts at most two jugs right."));
        }
        if (game instanceof Sudoku) {
            return List.of(new FormulaHeuristic("blanks", "blanks", "Each empty cell takes one move."));
        }
        return List.of();
    }
}
