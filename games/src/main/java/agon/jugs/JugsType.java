package agon.jugs;

import agon.game.AbstractGameType;
import agon.game.Game;
import agon.game.GameType;
import agon.puzzle.PackedPuzzle;
import agon.spec.Option;
import agon.spec.Settings;
import com.google.auto.service.AutoService;

/** Reads {@code jugs:capacities=4+3,goal=2+any}. */
@AutoService(GameType.class)
public final class JugsType extends AbstractGameType {
    static final Option<Litres> CAPACITIES = Option.of(
                    "capacities", "the litres that each jug holds", Litres::capacities, Litres::toString)
            .orElse("4+3");
    static final Option<Litres> START = Option.of(
                    "start", "the litres in each at first; jugs left out are empty", Litres::exact, Litres::toString)
            .orElse("0+0");
    static final Option<Litres> GOAL = Option.of(
                    "goal",
                    "the litres wanted in each, or any; jugs left out may hold any",
                    Litres::goal,
                    Litres::toString)
            .orElse("2+any");
    static final Option<Boolean> TAP =
            Option.flag("tap", "whether jugs can be filled").orElse("true");

    public JugsType() {
        super(
                "jugs",
                "Measure out water by filling, emptying and pouring jugs.",
                CAPACITIES,
                START,
                GOAL,
                TAP,
                PackedPuzzle.LIMIT);
    }

    @Override
    public Game create(Settings settings) {
        return new Jugs(settings);
    }
}
