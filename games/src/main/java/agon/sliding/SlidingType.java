package agon.sliding;

import agon.game.AbstractGameType;
import agon.game.Game;
import agon.game.GameType;
import agon.grid.Grid;
import agon.grid.Size;
import agon.puzzle.PackedPuzzle;
import agon.spec.BadInput;
import agon.spec.Option;
import agon.spec.Settings;
import com.google.auto.service.AutoService;

/** Reads {@code sliding:size=3x3}. */
@AutoService(GameType.class)
public final class SlidingType extends AbstractGameType {
    private static final Option<Size> SIZE = Option.of(
                    "size", "WIDTHxHEIGHT, from 2x2 to 4x4", SlidingType::size, Size::toString)
            .orElse("3x3");

    public SlidingType() {
        super("sliding", "Move the blank until the tiles are in order behind it.", SIZE, PackedPuzzle.LIMIT);
    }

    @Override
    public Game create(Settings settings) {
        return new Sliding(settings, new Grid(settings.get(SIZE)));
    }

    private static Size size(String text) {
        Size size = Size.parse(text);
        if (Math.min(size.width(), size.height()) < 2 || Math.max(size.width(), size.height()) > 4) {
            throw new BadInput(size + " should have sides of 2 to 4 cells");
        }
        return size;
    }
}
