package agon.lobby;

import agon.arena.Arena;
import agon.competition.Embargo;
import agon.competition.FixtureSource;
import agon.competition.MatchStart;
import agon.run.Run;
import agon.store.Claim;
import agon.store.Store;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Every run of one server: its tournaments, its ladders and its friendly matches. Any thread may call it. */
public final class ServerRuns {
    private static final Logger LOG = LoggerFactory.getLogger(ServerRuns.class);

    /** @param closed completes once the run is done and its bots have been told */
    private record Hosted(Run run, Optional<Embargo> embargo, CompletableFuture<Void> closed) {}

    private final Store store;
    private final LiveMatches live;

    /** By the ID of the tournament, which is 0 for the friendly matches. */
    private final Map<Long, Hosted> runs = new ConcurrentHashMap<>();

    private boolean isClosed;

    public ServerRuns(Store store, LiveMatches live) {
        this.store = store;
        this.live = live;
    }

    /** Starts a run, and closes its arena when it is done. Once the server is closing, that is at once. */
    public synchronized Run start(Claim claim, FixtureSource source, Arena arena) {
        long id = claim.tournament();
        Run run = new Run(store, claim, source, arena, live);
        CompletableFuture<Void> closed = run.done().handle((status, failure) -> {
            cleanUp(id, arena);
            if (failure != null) {
                LOG.error("Tournament {} failed, and resumes at the next start", id, failure);
            } else if (id != 0) {
                LOG.info("Tournament {} is {}", id, status);
            }
            runs.remove(id);
            return null;
        });
        runs.put(id, new Hosted(run, source.embargo(), closed));
        if (isClosed) {
            run.stop();
        } else {
            run.start();
        }
        return run;
    }

    /** Interrupts a tournament, if this server is playing it. */
    public void stop(long id) {
        Hosted hosted = runs.get(id);
        if (hosted != null) {
            hosted.run().stop();
        }
    }

    /**
     * Tells of each match whether its moves could still help a bot, and so are not public yet. It looks each tournament up
     * once, so it is for one request on one thread.
     */
    public Predicate<MatchStart> embargo() {
        Map<Long, Hosted> hosted = Map.copyOf(runs);
        List<Embargo> current =
                hosted.values().stream().flatMap(run -> run.embargo().stream()).toList();
        Map<Long, Boolean> withheldWhole = new HashMap<>();
        return match -> match.tournament() != 0
                && (withheldWhole.computeIfAbsent(match.tournament(), id -> !hosted.containsKey(id) && withholdsAll(id))
                        || current.stream().anyMatch(embargo -> embargo.withholds(match)));
    }

    /** Interrupts every run, and waits until the matches that had finished are stored. */
    public synchronized void close() {
        isClosed = true;
        List<Hosted> last = List.copyOf(runs.values());
        last.forEach(hosted -> hosted.run().stop());
        last.forEach(hosted -> hosted.closed().join());
    }

    private boolean withholdsAll(long idle) {
        return store.tournaments().find(idle).filter(Embargo::withholdsAll).isPresent();
    }

    private void cleanUp(long tournament, Arena arena) {
        arena.close();
        live.all().stream()
                .filter(match -> match.tournament() == tournament)
                .forEach(match -> live.abandon(match.setup().id()));
    }
}
