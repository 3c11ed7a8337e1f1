package agon.tictactoe;

import agon.agent.FormulaHeuristic;
import agon.agent.Heuristic;
import agon.agent.Heuristics;
import agon.champion.Champions;
import agon.game.Game;
import com.google.auto.service.AutoService;
import java.util.List;
import java.util.Optional;

/** The usual ways to judge a position of tic-tac-toe. */
@AutoService({Heuristics.class, Champions.class})
public final class TicTacToeHeuristics implements Heuristics, Champions {
    /** Smaller boards are mostly draws, which only a search that skips no move can prove. */
    private static final int LEAST_SIDE_FOR_SHAPES = 8;

    @Override
    public List<Heuristic> of(Game game) {
        if (!(game instanceof TicTacToe)) {
            return List.of();
        }
        return List.of(
                new FormulaHeuristic("zero", "0", "Sees only wins and losses."),
                new FormulaHeuristic("lines", "own_lines - opp_lines", "Keeps more lines open than the opponent."),
                new FormulaHeuristic(
                        "potential",
                        "own_potential - opp_potential",
                        "Like lines, but a line counts for more the fuller it is."));
    }

    @Override
    public Optional<String> spec(Game game) {
        if (!(game instanceof TicTacToe rules)) {
            return Optional.empty();
        }
        boolean isRoomy = Math.min(rules.grid().width(), rules.grid().height()) >= LEAST_SIDE_FOR_SHAPES;
        return Optional.of(rules.isGomoku() && isRoomy ? "id:eval=shapes" : "id:eval=potential");
    }
}
