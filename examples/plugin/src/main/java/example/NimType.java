package example;

import agon.game.Game;
import agon.game.GameType;
import agon.spec.Option;
import agon.spec.Settings;
import java.util.List;

/** Adds the game {@code nim}. */
public final class NimType implements GameType {
    private static final Option<Integer> STONES = Option.integer(
                    "stones", "how many lie on the table", 1, Nim.MOST_STONES)
            .orElse("21");

    @Override
    public String name() {
        return "nim";
    }

    @Override
    public String summary() {
        return "Two seats take one to three stones in turn, and whoever takes the last one wins.";
    }

    @Override
    public List<Option<?>> options() {
        return List.of(STONES);
    }

    @Override
    public Game create(Settings settings) {
        return new Nim(settings.spec(), settings.get(STONES));
    }
}
