package agon.heuristic;

import agon.agent.FormulaHeuristic;
import agon.agent.Heuristic;
import agon.agent.Heuristics;
import agon.game.Game;
import agon.tictactoe.TicTacToe;
import com.google.auto.service.AutoService;
import java.util.List;

/** The usual ways to judge a position of tic-tac-toe. */
@AutoService(Heuristics.class)
public final class TicTacToeHeuristics implements Heuristics {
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
}
