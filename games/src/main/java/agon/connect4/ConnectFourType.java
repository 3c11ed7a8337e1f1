package agon.connect4;

import agon.game.AbstractGameType;
import agon.game.Game;
import agon.game.GameType;
import agon.grid.Size;
import agon.spec.BadInput;
import agon.spec.Option;
import agon.spec.Settings;
import com.google.auto.service.AutoService;

/** Reads {@code connect4:size=7x6}. */
@AutoService(GameType.class)
public final class ConnectFourType extends AbstractGameType {
    private static final String SIZES = "at least 4x4, with WIDTH x (HEIGHT + 1) at most " + Long.SIZE;
    private static final Option<Size> SIZE = Option.of(
                    "size", "WIDTHxHEIGHT, " + SIZES, ConnectFourType::readSize, Size::toString)
            .orElse("7x6");

    public ConnectFourType() {
        super("connect4", "Two seats take turns to drop discs into columns, and four in a line wins.", SIZE);
    }

    @Override
    public Game create(Settings settings) {
        return new ConnectFour(settings.spec(), settings.get(SIZE));
    }

    private static Size readSize(String text) {
        Size size = Size.parse(text, Integer.MAX_VALUE);
        if (Math.min(size.width(), size.height()) < Rack.LINE || size.squares() + size.width() > Long.SIZE) {
            throw new BadInput(size + " is not allowed: a board is " + SIZES + ", such as 7x6, 8x7 or 9x6");
        }
        return size;
    }
}
