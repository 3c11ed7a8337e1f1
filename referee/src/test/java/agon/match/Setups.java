package agon.match;

import agon.agent.Catalog;
import agon.clock.TimeControl;
import agon.game.Game;
import agon.spec.Origin;
import agon.spec.Spec;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;

/** Short ways for tests to set up a match. */
public final class Setups {
    public static final Catalog CATALOG = Catalog.bundled();
    public static final Game TIC_TAC_TOE = CATALOG.game("tictactoe");
    public static final Entrant RANDOM = entrant("random", TimeControl.NONE);

    private Setups() {}

    public static Entrant entrant(String spec, TimeControl time) {
        return new Entrant(Spec.parse(spec).name(), Spec.parse(spec), Origin.HERE, time);
    }

    /** The id is also both seeds. */
    public static Setup setup(long id, Game game, Entrant... seats) {
        return new Setup(id, game, null, List.of(), id, OptionalLong.of(id), Arrays.asList(seats));
    }

    public static List<String> moves(Game game, MatchRecord record) {
        return record.plies().stream().map(ply -> game.name(ply.move())).toList();
    }
}
