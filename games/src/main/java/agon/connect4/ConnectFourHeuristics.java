package agon.connect4;

import agon.agent.FormulaHeuristic;
import agon.agent.Heuristic;
import agon.agent.Heuristics;
import agon.champion.Champions;
import agon.game.Game;
import agon.game.State;
import com.google.auto.service.AutoService;
import java.util.List;
import java.util.Optional;

/** The usual ways to judge a position of Connect Four. */
@AutoService({Heuristics.class, Champions.class})
public final class ConnectFourHeuristics implements Heuristics, Champions {
    // Roughly what random positions take to solve: each further empty cell makes a proof this much longer.
    private static final double GROWTH = 1.75;
    private static final int EMPTY_IN_A_MILLISECOND = 27;

    @Override
    public List<Heuristic> of(Game game) {
        if (!(game instanceof ConnectFour)) {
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
        return game instanceof ConnectFour ? Optional.of("id:eval=potential") : Optional.empty();
    }

    @Override
    public boolean solvesWithin(State state, long nanos) {
        int empty = Long.bitCount(((ConnectFourState) state).empty());
        return StrictMath.pow(GROWTH, empty - EMPTY_IN_A_MILLISECOND) * 1e6 <= nanos;
    }
}
