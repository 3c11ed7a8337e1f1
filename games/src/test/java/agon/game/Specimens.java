package agon.game;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a game's tests give {@link ConformanceTest}. Register one for each game with {@code @AutoService}. */
public interface Specimens {
    /** Specs that between them reach every branch of the rules. */
    List<String> variants();

    /** A match from a position that {@link Game#drawPosition} gave, or from the start if there is none. */
    SlowRules start(Game game, @Nullable String position);
}
