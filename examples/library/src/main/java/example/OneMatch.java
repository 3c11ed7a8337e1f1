package example;

import agon.agent.Catalog;
import agon.arena.Arena;
import agon.clock.TimeControl;
import agon.game.Game;
import agon.local.LocalArena;
import agon.match.Entrant;
import agon.match.MatchRecord;
import agon.match.Setup;
import agon.spec.Origin;
import agon.spec.Spec;
import java.util.List;
import java.util.OptionalLong;

/** Plays one refereed match, and prints its moves and scores. */
public final class OneMatch {
    private OneMatch() {}

    public static void main(String[] args) {
        Catalog catalog = Catalog.bundled();
        Game game = catalog.game("isolation:size=5x5");
        List<Entrant> seats = List.of(
                new Entrant("Deep", Spec.parse("id:depth=8"), Origin.HERE, TimeControl.NONE),
                new Entrant("Lucky", Spec.parse("random"), Origin.HERE, TimeControl.NONE));
        long seed = 42;
        Setup setup = new Setup(1, game, null, List.of(), seed, OptionalLong.of(seed), seats);
        try (Arena arena = new LocalArena(catalog, 1)) {
            MatchRecord match = arena.play(setup).join();
            match.plies().forEach(ply -> System.out.print(game.name(ply.move()) + " "));
            System.out.println(match.scores());
        }
    }
}
