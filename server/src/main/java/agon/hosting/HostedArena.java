package agon.hosting;

import agon.arena.Arena;
import agon.lobby.Lobby;
import agon.lobby.Reservation;
import agon.local.LocalArena;
import agon.match.Entrant;
import agon.match.MatchRecord;
import agon.match.Setup;
import agon.store.Store;
import agon.store.Tournament;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;

/** The arena of one hosted tournament, whose fixtures wait in the lobby until their bots are free. */
final class HostedArena implements Arena {
    /** How many fixtures may wait for bots, while the run looks past them for others. Each takes about 500 bytes. */
    private static final int MOST_WAITING = 50_000;

    private final long tournament;
    private final Lobby lobby;
    private final WaitingFixtures waiting;
    private final Arena others;
    private final Executor share;
    private final AtomicInteger withBots = new AtomicInteger();

    /** {@code others} is for the matches that have no remote seat. */
    HostedArena(Store store, Tournament tournament, Lobby lobby, Arena others) {
        this.tournament = tournament.id();
        this.lobby = lobby;
        this.others = others;
        waiting = new WaitingFixtures(store, lobby, tournament);
        share = lobby.liveMatches().newShare();
        lobby.add(waiting);
    }

    List<AwaitedBot> awaited() {
        return waiting.awaited();
    }

    @Override
    public CompletableFuture<MatchRecord> play(Setup setup) {
        return playTogether(List.of(setup)).get(0);
    }

    @Override
    public List<CompletableFuture<MatchRecord>> playTogether(List<Setup> setups) {
        if (setups.get(0).seats().stream().anyMatch(seat -> seat.kind() == Entrant.Kind.REMOTE)) {
            return playWithBots(setups);
        } else if (others instanceof LocalArena) {
            // As live matches they can be watched, and take no more than their tournament's share of the cores.
            return setups.stream()
                    .map(setup -> lobby.liveMatches().play(setup, tournament, new Reservation(share)))
                    .toList();
        }
        return others.playTogether(setups);
    }

    /** Bots think on their own machines, so their matches take up none of the room. */
    @Override
    public int capacity() {
        return Math.min(withBots.get(), MOST_WAITING) + Math.max(1, others.capacity());
    }

    @Override
    public void close() {
        lobby.remove(waiting);
    }

    /** A bot can't play two seatings of an opening at once, so each waits for the one before without taking up a place. */
    private List<CompletableFuture<MatchRecord>> playWithBots(List<Setup> setups) {
        withBots.addAndGet(setups.size());
        List<WaitingFixture> seatings = setups.stream().map(WaitingFixture::new).toList();
        for (int i = 0; i < seatings.size(); i++) {
            WaitingFixture next = i + 1 < seatings.size() ? seatings.get(i + 1) : null;
            var unused = seatings.get(i).record().whenComplete((record, failure) -> {
                withBots.decrementAndGet();
                if (next != null) {
                    lobby.execute(() -> waiting.addFirst(next));
                }
            });
        }
        lobby.execute(() -> waiting.addLast(seatings.get(0)));
        return seatings.stream().map(WaitingFixture::record).toList();
    }
}
