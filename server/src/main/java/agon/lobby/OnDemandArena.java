package agon.lobby;

import agon.arena.Arena;
import agon.match.MatchRecord;
import agon.match.Setup;
import agon.run.Run;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.function.LongSupplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The arena of a ladder or of the friendly matches, where the lobby finds the bots before there is a fixture for them. */
public final class OnDemandArena implements Arena {
    private static final Logger LOG = LoggerFactory.getLogger(OnDemandArena.class);

    private final LiveMatches live;
    private final long tournament;
    private final Executor share;
    private final Set<Reservation> unplayed = ConcurrentHashMap.newKeySet();

    /** By the ID of the match. It belongs to the run's thread. */
    private final Map<Long, Reservation> prepared = new HashMap<>();

    private volatile boolean isClosed;

    /** @param share whose time the matches with no bot use */
    public OnDemandArena(LiveMatches live, long tournament, Executor share) {
        this.live = live;
        this.tournament = tournament;
        this.share = share;
    }

    /**
     * Keeps a place with each of these bots, and has the run play a match among them. Only the lobby's thread may call it.
     *
     * @param addFixture is called on the run's thread, and returns the ID of the match
     * @return completes once the match is on the disk
     */
    public CompletionStage<Void> request(Run run, Map<Integer, Bot> bots, LongSupplier addFixture) {
        return request(run, bots.isEmpty() ? new Reservation(share) : new Reservation(bots), addFixture);
    }

    /** The same with the places kept already. Any thread may call it. */
    CompletionStage<Void> request(Run run, Reservation reservation, LongSupplier addFixture) {
        unplayed.add(reservation);
        run.post(() -> {
            try {
                prepared.put(addFixture.getAsLong(), reservation);
            } catch (RuntimeException failure) {
                LOG.error("A match could not be set up", failure);
                release(reservation);
            }
        });
        if (isClosed) {
            release(reservation);
        }
        return reservation.stored;
    }

    @Override
    public CompletableFuture<MatchRecord> play(Setup setup) {
        Reservation bots = Objects.requireNonNullElseGet(prepared.remove(setup.id()), () -> new Reservation(share));
        unplayed.remove(bots);
        return live.play(setup, tournament, bots);
    }

    /** A fixture comes only when its players are free. */
    @Override
    public int capacity() {
        return Integer.MAX_VALUE;
    }

    @Override
    public void close() {
        isClosed = true;
        unplayed.forEach(this::release);
    }

    private void release(Reservation reservation) {
        unplayed.remove(reservation);
        reservation.cancel();
    }
}
