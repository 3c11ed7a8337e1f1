package agon.lobby;

import agon.competition.FriendlyFixtures;
import agon.game.Game;
import agon.match.Entrant;
import agon.run.Run;
import agon.store.Claim;
import agon.store.Store;
import java.util.List;
import java.util.Map;

/** The one run that plays all of a server's matches against chosen opponents. */
public final class Friendlies {
    private final FriendlyFixtures fixtures;
    private final OnDemandArena arena;
    private final Run run;

    public Friendlies(Store store, LiveMatches live, ServerRuns runs) {
        fixtures = new FriendlyFixtures(store.matches());
        arena = new OnDemandArena(live, Claim.UNRATED.tournament(), live.newShare());
        run = runs.start(Claim.UNRATED, fixtures, arena);
    }

    void play(Game game, List<Entrant> seats, Map<Integer, Bot> bots) {
        arena.request(run, bots, () -> fixtures.add(game, seats));
    }
}
