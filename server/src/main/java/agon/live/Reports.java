package agon.live;

import static java.util.concurrent.CompletableFuture.completedFuture;

import agon.access.Accounts;
import agon.report.Audience;
import agon.report.Report;
import agon.report.Reporter;
import agon.store.Status;
import agon.store.Store;
import agon.store.Tournament;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/**
 * The public reports of tournaments and ladders. Each keeps its reporter, which then reads only what is new. They read
 * the store, so no event loop may ask for one.
 */
public final class Reports {
    private static final int MOST_KEPT = 100;

    /** A report this large is slow to make, and one more match hardly changes it, so it is reused for a while. */
    private static final int MANY_MATCHES = 20_000;

    private static final int MANY_PLAYERS = 150;

    /** For how many times as long as it took, which bounds the share of a core that readers can spend on it. */
    private static final int REUSE_FACTOR = 5;

    private static final long LONGEST_REUSE_NANOS = 10_000_000_000L;

    /** Loading a snapshot takes less than this. A ladder that has none may need many seconds to read its results. */
    private static final long PATIENCE_MILLIS = 700;

    private final Store store;
    private final Accounts accounts;
    private final Executor background;
    private final Cache<Long, Kept> kept =
            Caffeine.newBuilder().maximumSize(MOST_KEPT).build();
    private final Set<Long> saving = ConcurrentHashMap.newKeySet();

    public Reports(Store store, Executor background) {
        this.store = store;
        this.accounts = new Accounts(store);
        this.background = background;
    }

    /** Empty if there is no such tournament. A large one's may be some seconds old. */
    public Optional<Report> get(long id) {
        return find(id).map(Kept::fresh);
    }

    /** For a reader that will ask again: a large one's last report at once, however old, while the next is made. */
    public Optional<Report> latest(long id) {
        return find(id).map(Kept::latest);
    }

    /** As {@link #latest}, for a page that can do without: it is also empty while a large one's first report is slow to come. */
    public CompletableFuture<Optional<Report>> latestSoon(Tournament tournament) {
        return tournament.played() > MANY_MATCHES
                ? find(tournament.id()).map(Kept::latestSoon).orElse(completedFuture(Optional.empty()))
                : completedFuture(latest(tournament.id()));
    }

    /** Reads a ladder's new results in the background, and renews its snapshot if that is due. It returns at once. */
    public void saveSnapshot(long ladder) {
        if (saving.add(ladder)) {
            var unused = CompletableFuture.runAsync(
                            () -> find(ladder).ifPresent(found -> found.reporter.saveSnapshot()), background)
                    .whenComplete((nothing, failure) -> saving.remove(ladder));
        }
    }

    private Optional<Kept> find(long id) {
        if (!store.tournaments().exists(id)) {
            // Another process may have deleted it.
            kept.invalidate(id);
            return Optional.empty();
        }
        return Optional.of(kept.get(id, same -> new Kept(new Reporter(store, id))));
    }

    private static boolean isLarge(Report report) {
        return report.matches() > MANY_MATCHES || report.standings().size() > MANY_PLAYERS;
    }

    private final class Kept {
        private final Reporter reporter;
        private final AtomicBoolean isRefreshing = new AtomicBoolean();
        private final CompletableFuture<Void> firstOrTimeOut = new CompletableFuture<>();
        private volatile @Nullable Report last;
        private long goodUntil;
        private long registrations;
        private long extensions;

        Kept(Reporter reporter) {
            this.reporter = reporter;
        }

        /** All who asked before a report was begun share it, however many are waiting. */
        Report fresh() {
            long askedAt = System.nanoTime();
            synchronized (this) {
                Report report = last;
                if (report == null || (askedAt - goodUntil > 0 && !isFinal(report))) {
                    long began = System.nanoTime();
                    registrations = accounts.revision();
                    extensions = store.tournaments().extensions(reporter.id());
                    report = reporter.report(Audience.PUBLIC);
                    long reuse = Math.min(REUSE_FACTOR * (System.nanoTime() - began), LONGEST_REUSE_NANOS);
                    goodUntil = began + (isLarge(report) ? reuse : 0);
                    last = report;
                    firstOrTimeOut.complete(null);
                    if (isLarge(report)) {
                        saveSnapshot(report.id());
                    }
                }
                return report;
            }
        }

        Report latest() {
            Report report = last;
            if (report == null || !isLarge(report)) {
                return fresh();
            }
            refresh();
            return report;
        }

        CompletableFuture<Optional<Report>> latestSoon() {
            refresh();
            return firstOrTimeOut
                    .completeOnTimeout(null, PATIENCE_MILLIS, TimeUnit.MILLISECONDS)
                    .thenApply(waited -> Optional.ofNullable(last));
        }

        private void refresh() {
            if (isRefreshing.compareAndSet(false, true)) {
                var unused = CompletableFuture.supplyAsync(this::fresh, background)
                        .whenComplete((next, failure) -> isRefreshing.set(false));
            }
        }

        /** Once a tournament has finished, only extending it or registering a guest's name can change its report. */
        private boolean isFinal(Report report) {
            return report.status().equals(Status.FINISHED.toString())
                    && registrations == accounts.revision()
                    && extensions == store.tournaments().extensions(report.id());
        }
    }
}
