package agon.lobby;

import agon.local.LocalArena;
import agon.match.Entrant;
import agon.match.Fault;
import agon.match.MatchRecord;
import agon.match.Setup;
import agon.match.Transcript;
import agon.result.Result;
import agon.run.RunListener;
import agon.spec.BadInput;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The matches that the server is playing, each from its start until it is on the disk. Any thread may call it. */
public final class LiveMatches implements RunListener {
    /** With this many in progress, a bot that is in a match gets no other. */
    private static final int CROWD = 30_000;

    private static final Logger LOG = LoggerFactory.getLogger(LiveMatches.class);

    private final LocalArena arena;
    private final Map<Long, LiveMatch> matches = new ConcurrentHashMap<>();
    private final MatchCounters counters = new MatchCounters();

    public LiveMatches(LocalArena arena) {
        this.arena = arena;
    }

    /** A view that changes as matches begin and end. */
    public Collection<LiveMatch> all() {
        return Collections.unmodifiableCollection(matches.values());
    }

    public Optional<LiveMatch> find(long id) {
        return Optional.ofNullable(matches.get(id));
    }

    /** Those in which a player has this name. */
    public List<LiveMatch> of(String name) {
        return matches.values().stream()
                .filter(match -> match.setup().seats().stream()
                        .anyMatch(seat -> seat.name().equals(name)))
                .toList();
    }

    public MatchCounters counters() {
        return counters;
    }

    public Executor newShare() {
        return arena.newShare();
    }

    /** As {@link Arena#play}, for a match of the tournament with this ID, or of none if it is 0. */
    public CompletableFuture<MatchRecord> play(Setup setup, long tournament, Reservation bots) {
        LiveMatch match = new LiveMatch(bots.withLags(setup), tournament, new Transcript(), bots);
        matches.put(setup.id(), match);
        CompletableFuture<MatchRecord> record =
                arena.host(match.setup(), bots.players, bots.share, match.transcript(), tournament != 0);
        var unused = record.exceptionally(cutShort -> {
            abandon(setup.id());
            return null;
        });
        return record;
    }

    /** Tells the match's bots how it ended. A match that a worker played is not one of these. */
    @Override
    public void stored(Result result) {
        LiveMatch match = matches.remove(result.match());
        if (match != null) {
            counters.add(result);
            log(match, result);
            match.reservation().stored.complete(null);
        }
    }

    /** Drops a match whose result will never be stored. */
    public void abandon(long id) {
        LiveMatch match = matches.remove(id);
        if (match != null) {
            match.reservation().cancel();
        }
    }

    boolean isCrowded() {
        return matches.size() >= CROWD;
    }

    private static void log(LiveMatch match, Result result) {
        List<Entrant> seats = match.setup().seats();
        for (Fault fault : match.transcript().faults()) {
            String name = BadInput.quote(seats.get(fault.seat()).name());
            LOG.info("{} forfeited match {} by {}: {}", name, result.match(), fault.reason(), fault.detail());
        }
        if (LOG.isDebugEnabled()) {
            LOG.debug(
                    "Match {} of {} ended {}",
                    result.match(),
                    seats.stream().map(Entrant::name).toList(),
                    result.seats().stream().map(Result.Seat::score).toList());
        }
    }
}
