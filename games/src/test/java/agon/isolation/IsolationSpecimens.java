package agon.isolation;

import agon.game.Game;
import agon.game.SlowRules;
import agon.game.Specimens;
import com.google.auto.service.AutoService;
import java.util.List;
import org.jspecify.annotations.Nullable;

@AutoService(Specimens.class)
public final class IsolationSpecimens implements Specimens {
    static final List<String> VARIANTS = List.of(
            "isolation",
            "isolation:size=8x8",
            "isolation:size=9x7,players=3",
            "isolation:size=11x9",
            "isolation:size=5x25,players=4",
            "isolation:size=7x7,piece=knight,players=3",
            "isolation:size=11x9,piece=knight",
            "isolation:size=26x4,piece=knight",
            "isolation:size=16x8,piece=knight,players=4",
            "isolation:size=3x2,blocked=c2",
            "isolation:size=1x9",
            "isolation:size=2x9,piece=knight",
            "isolation:size=2x1,players=4",
            "isolation:size=1x1,blocked=a1",
            "isolation:size=5x5,slip=0.5",
            "isolation:size=10x7,slip=0.1,players=3");

    @Override
    public List<String> variants() {
        return VARIANTS;
    }

    @Override
    public SlowRules start(Game game, @Nullable String position) {
        return new SlowIsolation(game);
    }
}
