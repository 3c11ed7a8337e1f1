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
import agon.spec.Spec;
import com.google.auto.service.AutoService;
import java.util.Locale;
import java.util.Map;

/** Reads {@code sliding:size=3x3,goal=last}. */
@AutoService(GameType.class)
public final class SlidingType extends AbstractGameType {
    private static final Option<Size> SIZE = Option.of(
                    "size", "WIDTHxHEIGHT, from 2x2 to 4x4", SlidingType::size, Size::toString)
            .orElse("3x3");

    /** It has no default, so that the spec of a puzzle with the usual goal doesn't mention it. */
    private static final Option<String> GOAL = Option.of(
            "goal",
            "where the blank ends, first (the default) or last, or else all the tiles joined by +",
            text -> text.toLowerCase(Locale.ROOT),
            text -> text);

    public SlidingType() {
        super("sliding", "Move the blank until the tiles are in order.", SIZE, GOAL, PackedPuzzle.LIMIT);
    }

    @Override
    public Game create(Settings settings) {
        Goal goal = new Goal(settings.find(GOAL).orElse(Goal.FIRST), new Grid(settings.get(SIZE)));
        // Every way to write one goal must give the same spec, since the spec is what identifies a game.
        Map<String, String> options = settings.spec().options();
        options.put(GOAL.key(), goal.toString());
        options.remove(GOAL.key(), Goal.FIRST);
        return new Sliding(Settings.read(Spec.of(name(), options), options(), settings.origin()), goal);
    }

    private static Size size(String text) {
        Size size = Size.parse(text);
        if (Math.min(size.width(), size.height()) < 2 || Math.max(size.width(), size.height()) > 4) {
            throw new BadInput(size + " should have sides of 2 to 4 cells");
        }
        return size;
    }
}
