package agon.sudoku;

import agon.agent.FormulaHeuristic;
import agon.agent.Heuristic;
import agon.agent.Heuristics;
import agon.game.Game;
import com.google.auto.service.AutoService;
import java.util.List;

/** An estimate of the moves left, which is never too high. */
@AutoService(Heuristics.class)
public final class SudokuHeuristics implements Heuristics {
    @Override
    public List<Heuristic> of(Game game) {
        return game instanceof Sudoku
                ? List.of(new FormulaHeuristic("blanks", "blanks", "The empty cells, since each takes one move."))
                : List.of();
    }
}
