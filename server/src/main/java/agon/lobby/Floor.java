package agon.lobby;

import agon.arena.Failures;
import agon.local.LocalArena;
import agon.match.Entrant;
import agon.match.Fault;
import agon.match.MatchRecord;
import agon.match.Player;
import agon.match.Setup;
import agon.spec.BadInput;
import agon.store.Store;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Where the server's matches are played. No bot hears the end of one until it is on the disk. */
public final class Floor {
    /** With this many in progress, a bot that is in a match gets no other. */
    public static final int CROWD = 30_000;

    private static final Logger LOG = LoggerFactory.getLogger(Floor.class);

    /** Reserving IDs waits for the disk, so a busy server takes more at a time. Those left at a restart go unused. */
    private static final int MOST_IDS_RESERVED = 1 << 16;

    private final Store store;
    private final LocalArena arena;
    private final Consumer<Throwable> onFailure;
    private final Map<Long, LiveMatch> matches = new ConcurrentHashMap<>();
    private final Tally tally = new Tally();
    private int lastReserved = 4;
    private int idsLeft;
    private long nextId;

    /** {@code onFailure} hears of a match that could not be stored. */
    public Floor(Store store, LocalArena arena, Consumer<Throwable> onFailure) {
        this.store = store;
        this.arena = arena;
        this.onFailure = onFailure;
    }

    /** A view that changes as matches begin and end. */
    public Collection<LiveMatch> all() {
        return Collections.unmodifiableCollection(matches.values());
    }

    public Optional<LiveMatch> find(long id) {
        return Optional.ofNullable(matches.get(id));
    }

    public Tally tally() {
        return tally;
    }

    /** For a match that is no tournament's fixture. Only the lobby's thread may call it. */
    public long newMatchId() {
        if (idsLeft == 0) {
            lastReserved = Math.min(2 * lastReserved, MOST_IDS_RESERVED);
            nextId = store.matches().reserve(lastReserved);
            idsLeft = lastReserved;
        }
        idsLeft--;
        return nextId++;
    }

    public Executor newShare() {
        return arena.newShare();
    }

    /**
     * Starts a match that has bots in it, on the lobby's thread. Its agents think on the share of one of them.
     *
     * @param bots by seat, each with a vacancy
     * @param save stores the record
     */
    public LiveMatch play(
            Setup setup, long tournament, Map<Integer, Bot> bots, Function<MatchRecord, CompletionStage<Void>> save) {
        return play(setup, tournament, bots, bots.values().iterator().next().share, save);
    }

    /** The same on a given share. With no bots, any thread may call it. */
    public LiveMatch play(
            Setup setup,
            long tournament,
            Map<Integer, Bot> bots,
            Executor share,
            Function<MatchRecord, CompletionStage<Void>> save) {
        LiveMatch match = new LiveMatch(setup, tournament);
        CompletableFuture<Void> stored = new CompletableFuture<>();
        Map<Integer, Player> guests = new HashMap<>();
        bots.forEach((seat, bot) -> {
            bot.matches.incrementAndGet();
            guests.put(seat, bot.conversation().reserve(stored));
        });
        matches.put(setup.id(), match);
        CompletableFuture<MatchRecord> playing = arena.host(setup, guests, share, match.transcript(), tournament != 0);
        match.began(playing);
        var unused = playing.thenCompose(save).whenComplete((nothing, failure) -> {
            if (failure == null) {
                count(setup, playing.join());
            }
            conclude(match, stored, failure == null ? null : Failures.cause(failure));
        });
        return match;
    }

    /** Cuts short every match in progress, and waits until those that had finished are stored. */
    public void close() {
        List<LiveMatch> last = List.copyOf(matches.values());
        last.forEach(LiveMatch::abandon);
        last.forEach(match -> match.over.exceptionally(cutShort -> null).join());
    }

    void playUnrated(Setup setup, Map<Integer, Bot> bots) {
        play(setup, 0, bots, record -> store.writer().saveUnrated(setup, record));
    }

    boolean isCrowded() {
        return matches.size() >= CROWD;
    }

    private void conclude(LiveMatch match, CompletableFuture<Void> stored, @Nullable Throwable failure) {
        matches.remove(match.setup().id(), match);
        if (failure == null) {
            stored.complete(null);
            match.over.complete(null);
            return;
        }
        if (failure instanceof UncheckedIOException) {
            onFailure.accept(failure);
        } else if (!(failure instanceof CancellationException)) {
            LOG.error("Match {} could not go on", match.setup().id(), failure);
        }
        stored.completeExceptionally(failure);
        match.over.completeExceptionally(failure);
    }

    private void count(Setup setup, MatchRecord record) {
        tally.add(record);
        for (Fault fault : record.faults()) {
            String name = BadInput.quote(setup.seats().get(fault.seat()).name());
            LOG.info("{} forfeited match {} by {}: {}", name, setup.id(), fault.reason(), fault.detail());
        }
        if (LOG.isDebugEnabled()) {
            List<String> names = setup.seats().stream().map(Entrant::name).toList();
            LOG.debug("Match {} of {} ended {}", setup.id(), names, record.scores());
        }
    }
}
