package agon.isolation;

import agon.agent.FormulaHeuristic;
import agon.agent.Heuristic;
import agon.agent.Heuristics;
import agon.champion.Champions;
import agon.game.Game;
import com.google.auto.service.AutoService;
import java.util.List;
import java.util.Optional;

/** The usual ways to judge a position of Isolation. */
@AutoService({Heuristics.class, Champions.class})
public final class IsolationHeuristics implements Heuristics, Champions {
    @Override
    public List<Heuristic> of(Game game) {
        if (!(game instanceof Isolation)) {
            return List.of();
        }
        return List.of(
                new FormulaHeuristic("zero", "0", "Sees only wins and losses."),
                new FormulaHeuristic("open", "own_moves", "Keeps many moves."),
                new FormulaHeuristic("improved", "own_moves - opp_moves", "Keeps more moves than the opponent."),
                new FormulaHeuristic("aggressive", "own_moves - 2*opp_moves", "Prefers taking the opponent's moves."),
                new FormulaHeuristic(
                        "center",
                        "(height/2 - own_row)^2 + (width/2 - own_col)^2",
                        "The squared distance from the centre, as in Udacity's sample player."),
                new FormulaHeuristic("territory", "territory_lead", "Gets to more squares first than the opponent."),
                new FormulaHeuristic(
                        "room", "room_lead", "Like territory, but open squares count and cramped ones don't."),
                new FormulaHeuristic(
                        "partition",
                        "if(partitioned, 100*(own_path - opp_path + 0.5 - turn), own_moves - opp_moves)",
                        "Like improved until the pieces are cut off from each other, then compares longest paths."));
    }

    @Override
    public Optional<String> spec(Game game) {
        if (!(game instanceof Isolation isolation)) {
            return Optional.empty();
        }
        if (isolation.isDuel()) {
            return Optional.of(SquareCounter.suits(game) ? "id:eval=odds" : "id:eval=room");
        }
        return Optional.of(game.seats() == 2 ? "expectimax:eval=room" : "paranoid:eval=room");
    }
}
