package agon.tictactoe;

import agon.game.AbstractGameType;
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
public final class TicTacToeType extends AbstractGameType {
    /** Enough for 20x20, the largest board that Gomoku is played on. */
    private static final int MAX_SQUARES = 400;

    private static final Option<Size> SIZE = Size.option(MAX_SQUARES).orElse("3x3");
    private static final Option<Integer> K =
            Option.integer("k", "how many in a line win", 1, MAX_SQUARES).orElse("3");

    public TicTacToeType() {
        super("tictactoe", "Two seats take turns to mark squares, and k or more in a line wins.", SIZE, K);
    }

    @Override
    public List<String> variants() {
        return List.of("tictactoe:size=7x7,k=4", "tictactoe:size=15x15,k=5");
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
