package agon.api;

import agon.report.Audience;
import agon.report.Report;
import agon.report.Reporter;
import agon.store.Store;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The public reports of tournaments and ladders. Each keeps its reporter, which then reads only what is new. */
public final class Reports {
    private static final int MOST_KEPT = 64;

    /** A report this large is dear to make, and one more match hardly changes it, so it is reused for a while. */
    private static final int MANY_MATCHES = 20_000;

    private static final int MANY_PLAYERS = 150;

    /** For how many times as long as it took, which bounds the share of a core that readers can spend on it. */
    private static final int REUSE_FACTOR = 5;

    private static final long LONGEST_REUSE_NANOS = 10_000_000_000L;

    private final Store store;
    private final Map<Long, Kept> kept = new LinkedHashMap<>(16, 0.75f, true);

    public Reports(Store store) {
        this.store = store;
    }

    /** Empty if there is no such tournament. It reads the store, so no event loop may call it. */
    public Optional<Report> get(long id) {
        return find(id).map(Kept::report);
    }

    private synchronized Optional<Kept> find(long id) {
        if (!kept.containsKey(id) && store.tournaments().find(id).isPresent()) {
            if (kept.size() == MOST_KEPT) {
                kept.remove(kept.keySet().iterator().next());
            }
            kept.put(id, new Kept(new Reporter(store, id)));
        }
        return Optional.ofNullable(kept.get(id));
    }

    private static final class Kept {
        private final Reporter reporter;
        private @Nullable Report last;
        private long goodUntil;

        Kept(Reporter reporter) {
            this.reporter = reporter;
        }

        Report report() {
            // Whoever asked before a report was begun can share it, however many are waiting.
            long askedAt = System.nanoTime();
            synchronized (this) {
                if (last == null || askedAt - goodUntil > 0) {
                    long began = System.nanoTime();
                    last = reporter.report(Audience.PUBLIC);
                    boolean isLarge =
                            last.matches() > MANY_MATCHES || last.standings().size() > MANY_PLAYERS;
                    long reuse = Math.min(REUSE_FACTOR * (System.nanoTime() - began), LONGEST_REUSE_NANOS);
                    goodUntil = began + (isLarge ? reuse : 0);
                }
                return last;
            }
        }
    }
}
