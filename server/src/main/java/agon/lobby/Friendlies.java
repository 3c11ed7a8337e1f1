package agon.lobby;

import agon.competition.FriendlyFixtures;
import agon.game.Game;
import agon.match.Entrant;
import agon.run.Run;
import agon.store.Claim;
import agon.store.Store;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Executor;

/** The one run that plays all of a server's matches against chosen opponents. */
public final class Friendlies {
    /** A match that was asked for. It gets its ID a moment later, and both fail if the server stops first. */
    public record Requested(CompletableFuture<Long> id, CompletableFuture<Void> stored) {}

    private final FriendlyFixtures fixtures;
    private final OnDemandArena arena;
    private final Run run;

    public Friendlies(Store store, LiveMatches live, ServerRuns runs) {
        fixtures = new FriendlyFixtures(store.matches());
        arena = new OnDemandArena(live, Claim.UNRATED.tournament(), live.newShare());
        run = runs.start(Claim.UNRATED, fixtures, arena);
    }

    /** Plays a match among this machine's agents and programs, on a share of its cores. Any thread may call it. */
    public Requested play(Game game, List<Entrant> seats, Executor share) {
        CompletableFuture<Long> id = new CompletableFuture<>();
        CompletableFuture<Void> stored = arena.request(run, new Reservation(share), () -> {
                    id.complete(fixtures.add(game, seats));
                    return id.join();
                })
                .toCompletableFuture();
        var unused = stored.whenComplete((nothing, failure) -> id.cancel(false));
        return new Requested(id, stored);
    }

    /** The result completes once the match is on the disk, and fails if the match is cut short. */
    CompletionStage<Void> play(Game game, List<Entrant> seats, Map<Integer, Bot> bots) {
        return arena.request(run, bots, () -> fixtures.add(game, seats));
    }
}
