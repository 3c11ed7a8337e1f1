package agon.tictactoe;

import agon.game.Game;
import agon.game.GameType;
import agon.grid.Grid;
import agon.grid.Size;
import agon.spec.BadInput;
import agon.spec.Option;
import agon.spec.Settings;
import com.google.auto.service.AutoService;
import java.util.List;

/** Reads {@code tictactoe:size=3x3,k=3}. */
@AutoService(GameType.class)
public final class TicTacToeType implements GameType {
    private static final Option<Size> SIZE = Size.OPTION.orElse("3x3");
    private static final Option<Integer> K =
            Option.integer("k", "how many in a line win", 1, Size.MAX_SQUARES).orElse("3");

    @Override
    public String name() {
        return "tictactoe";
    }

    @Override
    public String summary() {
        return "Two seats take turns to mark squares, and k or more in a line wins.";
    }

    @Override
    public List<Option<?>> options() {
        return List.of(SIZE, K);
    }

    @Override
    public List<String> variants() {
        return List.of("tictactoe:size=7x7,k=4");
    }

    @Override
    public Game create(Settings settings) {
        Size size = settings.get(SIZE);
        int k = settings.get(K);
        if (k > Math.max(size.width(), size.height())) {
            throw new BadInput("k of tictactoe: no line of " + k + " fits on a board of " + size);
        }
        return new TicTacToe(settings.spec(), new Grid(size), k);
    }
}
