package agon.ladder;

import static java.util.concurrent.TimeUnit.SECONDS;

import agon.clock.Timekeeper;
import agon.rating.Estimate;
import agon.standings.Measure;
import agon.standings.Standing;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Supplier;

/** The ratings that a ladder pairs by. They are the published ones, fetched in the background now and then. */
final class LatestRatings {
    private static final long LONGEST_REST_NANOS = SECONDS.toNanos(30);

    /** After a fetch, the next waits this many times as long, so that a huge ladder spends little on them. */
    private static final int REST_FACTOR = 50;

    private final Supplier<List<Standing>> standings;
    private final Executor background;
    private volatile Map<String, Estimate> byName = Map.of();
    private volatile long nextFetch = Timekeeper.system().now();
    private long matchesAtFetch;

    LatestRatings(Supplier<List<Standing>> standings, Executor background) {
        this.standings = standings;
        this.background = background;
    }

    Map<String, Estimate> get() {
        return byName;
    }

    /** @param matches how many the ladder has played, which shows whether there is anything new */
    void refreshIfDue(long matches) {
        long now = Timekeeper.system().now();
        if (now - nextFetch < 0 || matches == matchesAtFetch) {
            return;
        }
        matchesAtFetch = matches;
        nextFetch = now + LONGEST_REST_NANOS;
        var unused = CompletableFuture.runAsync(() -> fetch(now), background);
    }

    private void fetch(long began) {
        Map<String, Estimate> ratings = new HashMap<>();
        for (Standing standing : standings.get()) {
            if (standing.measure() instanceof Measure.Elo elo) {
                ratings.put(standing.name(), new Estimate(elo.elo(), elo.eloHigh() - elo.elo()));
            }
        }
        byName = ratings;
        long end = Timekeeper.system().now();
        nextFetch = end + Math.min(REST_FACTOR * (end - began), LONGEST_REST_NANOS);
    }
}
