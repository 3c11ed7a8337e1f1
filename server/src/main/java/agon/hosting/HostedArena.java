package agon.hosting;

import agon.arena.Arena;
import agon.lobby.Bot;
import agon.lobby.LiveMatch;
import agon.lobby.Lobby;
import agon.local.LocalArena;
import agon.match.Entrant;
import agon.match.MatchRecord;
import agon.match.Setup;
import agon.result.Result;
import agon.run.RunListener;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;

/** The arena of one hosted tournament. It is also the run's listener, which is how it knows when bots may be told. */
final class HostedArena implements Arena, RunListener {
    /** How many fixtures may wait for bots, while the run looks past them for others. Each takes about 500 bytes. */
    private static final int MOST_WAITING = 50_000;

    private final long tournament;
    private final Lobby lobby;
    private final Fixtures fixtures;
    private final Arena others;
    private final Executor share;
    private final Map<Long, CompletableFuture<Void>> unstored = new ConcurrentHashMap<>();
    private final AtomicInteger withBots = new AtomicInteger();

    /** {@code others} is for the matches that have no remote seat. */
    HostedArena(long tournament, Lobby lobby, Fixtures fixtures, Arena others) {
        this.tournament = tournament;
        this.lobby = lobby;
        this.fixtures = fixtures;
        this.others = others;
        share = lobby.floor().newShare();
        lobby.add(fixtures);
    }

    @Override
    public CompletableFuture<MatchRecord> play(Setup setup) {
        return playTogether(List.of(setup)).get(0);
    }

    @Override
    public List<CompletableFuture<MatchRecord>> playTogether(List<Setup> setups) {
        boolean hasBots = setups.get(0).seats().stream().anyMatch(seat -> seat.kind() == Entrant.Kind.REMOTE);
        if (!hasBots && !(others instanceof LocalArena)) {
            return others.playTogether(setups);
        }
        List<Hosted> matches = setups.stream().map(Hosted::new).toList();
        if (hasBots) {
            withBots.addAndGet(matches.size());
            lobby.execute(() -> matches.forEach(fixtures::add));
        } else {
            // On the floor, so that they can be watched and take no more than their share of the cores.
            matches.forEach(match -> match.start(Map.of()));
        }
        return matches.stream()
                .map(match -> hasBots ? match.counted() : match.record)
                .toList();
    }

    /** Bots think on their own machines, so their matches take up none of the room. */
    @Override
    public int capacity() {
        return Math.min(withBots.get(), MOST_WAITING) + Math.max(1, others.capacity());
    }

    @Override
    public void stored(Result result) {
        CompletableFuture<Void> commit = unstored.remove(result.match());
        if (commit != null) {
            commit.complete(null);
        }
    }

    /** For when the run is done, so that whatever it hasn't stored never will be. */
    @Override
    public void close() {
        lobby.remove(fixtures);
        unstored.values().forEach(commit -> commit.cancel(false));
    }

    private final class Hosted implements Fixtures.Waiting {
        final Setup setup;
        final CompletableFuture<MatchRecord> record = new CompletableFuture<>();

        Hosted(Setup setup) {
            this.setup = setup;
        }

        @Override
        public Setup setup() {
            return setup;
        }

        @Override
        public boolean isCancelled() {
            return record.isDone();
        }

        @Override
        public void start(Map<Integer, Bot> bots) {
            LiveMatch match = lobby.floor().play(setup, tournament, bots, share, this::handOver);
            var unused = record.whenComplete((finished, cancelled) -> match.abandon());
            match.stored().whenComplete((stored, failure) -> {
                if (failure != null) {
                    record.completeExceptionally(failure);
                }
            });
        }

        CompletableFuture<MatchRecord> counted() {
            var unused = record.whenComplete((finished, failure) -> withBots.decrementAndGet());
            return record;
        }

        private CompletionStage<Void> handOver(MatchRecord finished) {
            CompletableFuture<Void> commit = new CompletableFuture<>();
            unstored.put(setup.id(), commit);
            if (!record.complete(finished)) {
                unstored.remove(setup.id());
                commit.cancel(false);
            }
            return commit;
        }
    }
}
