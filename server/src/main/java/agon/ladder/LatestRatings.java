package agon.ladder;

import static java.util.concurrent.TimeUnit.SECONDS;

import agon.clock.Timekeeper;
import agon.game.Scoring;
import agon.live.Reports;
import agon.rating.Estimate;
import agon.report.Report;
import agon.standings.Measure;
import agon.standings.Standing;
import agon.store.Tournament;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;

/** The ratings that a ladder pairs by. They are the published ones, fetched in the background now and then. */
final class LatestRatings {
    private static final long LONGEST_REST_NANOS = SECONDS.toNanos(30);

    /** After a fetch, the next waits this many times as long, so that a huge ladder spends little on them. */
    private static final int REST_FACTOR = 50;

    private final Tournament ladder;
    private final Reports reports;
    private final Executor background;
    private volatile Map<String, Estimate> byName = Map.of();
    private volatile long nextFetch = Timekeeper.system().now();
    private long matchesAtFetch;
    private long matchesAtRead;

    LatestRatings(Tournament ladder, Reports reports, Executor background) {
        this.ladder = ladder;
        this.reports = reports;
        this.background = background;
    }

    Map<String, Estimate> get() {
        return byName;
    }

    /**
     * New results are read as they come, whether or not anyone is looking, so that a restart finds a recent snapshot.
     *
     * @param sinceStart how many matches this server has played on the ladder
     */
    void refreshIfDue(long sinceStart) {
        long matches = ladder.played() + sinceStart;
        if (matches != matchesAtRead) {
            matchesAtRead = matches;
            reports.saveSnapshot(ladder.id());
        }
        long now = Timekeeper.system().now();
        // Only a game with a winner has ratings to pair by.
        if (now - nextFetch < 0
                || matches == matchesAtFetch
                || ladder.definition().scoring() != Scoring.SHARES) {
            return;
        }
        matchesAtFetch = matches;
        nextFetch = now + LONGEST_REST_NANOS;
        var unused = CompletableFuture.runAsync(() -> fetch(now), background);
    }

    private void fetch(long began) {
        Map<String, Estimate> ratings = new HashMap<>();
        for (Standing standing : reports.get(ladder.id()).map(Report::standings).orElse(List.of())) {
            if (standing.measure() instanceof Measure.Elo elo) {
                ratings.put(standing.name(), new Estimate(elo.elo(), elo.eloHigh() - elo.elo()));
            }
        }
        byName = ratings;
        long end = Timekeeper.system().now();
        nextFetch = end + Math.min(REST_FACTOR * (end - began), LONGEST_REST_NANOS);
    }
}
