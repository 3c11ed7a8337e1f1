package agon.twenty48;

import agon.champion.Champions;
import agon.game.Game;
import com.google.auto.service.AutoService;
import java.util.Optional;

/** The strongest agents for 2048. */
@AutoService(Champions.class)
public final class Twenty48Champions implements Champions {
    @Override
    public Optional<String> spec(Game game) {
        return game instanceof Twenty48 && game.traits().chance()
                ? Optional.of("expectimax:eval=monotone")
                : Optional.empty();
    }
}
