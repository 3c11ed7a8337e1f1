package agon.champion;

import agon.game.Game;
import agon.isolation.Census;
import agon.isolation.Isolation;
import agon.tictactoe.TicTacToe;
import com.google.auto.service.AutoService;
import java.util.Optional;

/** The winners of the tournaments in docs/isolation.md. */
@AutoService(Champions.class)
public final class BoardChampions implements Champions {
    @Override
    public Optional<String> spec(Game game) {
        if (game instanceof TicTacToe) {
            return Optional.of("id:eval=potential");
        }
        if (!(game instanceof Isolation isolation)) {
            return Optional.empty();
        }
        if (isolation.isDuel()) {
            return Optional.of(Census.suits(game) ? "id:eval=odds" : "id:eval=room");
        }
        return Optional.of(game.seats() == 2 ? "expectimax:eval=room" : "paranoid:eval=room");
    }
}
