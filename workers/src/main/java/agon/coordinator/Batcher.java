package agon.coordinator;

import static java.util.concurrent.TimeUnit.SECONDS;

import agon.match.MatchRecord;
import agon.match.Setup;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * Gathers matches into jobs. A job costs the same to send whatever its size, so short matches travel together. Jobs
 * shrink as the waiting matches run out, so that all workers finish at about the same time.
 */
final class Batcher {
    /** Long enough to hide a round trip across an ocean, and short enough that a lost worker costs little. */
    private static final long JOB_NANOS = SECONDS.toNanos(1);

    /** A large pool gets longer jobs, which keeps the queue's work to about a tenth of one core. */
    private static final int MOST_JOBS_A_SECOND = 250;

    private static final int MOST_MATCHES_A_JOB = 500;
    private static final int MOST_UNFINISHED = 200_000;

    /** Each core has one job in play and one in the queue, so that it never waits for the coordinator. */
    private static final int JOBS_A_CORE = 2;

    /** The weight of each new job in the running mean of a match's length. */
    private static final double SMOOTHING = 0.25;

    record Entry(Setup setup, CompletableFuture<MatchRecord> result) {}

    record Batch(long number, List<Entry> entries) {
        List<Setup> setups() {
            return entries.stream().map(Entry::setup).toList();
        }
    }

    private final Queue<List<Entry>> unsent = new ArrayDeque<>();
    private final Map<Long, Batch> sent = new HashMap<>();
    private int unsentMatches;
    private int groupSize;
    private long lastNumber;
    private int cores = 1;
    private double matchNanos;

    /** The matches of a group stay in one job. */
    synchronized void add(List<Entry> group) {
        unsent.add(group);
        unsentMatches += group.size();
        groupSize = group.size();
    }

    /** The next job, or null if enough are out or nothing waits. */
    synchronized @Nullable Batch next() {
        if (sent.size() >= JOBS_A_CORE * cores) {
            return null;
        }
        int wanted = Math.min(fullSize(), unsentMatches / (JOBS_A_CORE * cores));
        List<Entry> entries = new ArrayList<>();
        while (!unsent.isEmpty()
                && (entries.isEmpty() || (entries.size() < wanted && isSameGame(entries, unsent.element())))) {
            List<Entry> group = unsent.remove();
            unsentMatches -= group.size();
            group.stream().filter(entry -> !entry.result().isDone()).forEach(entries::add);
        }
        if (entries.isEmpty()) {
            return null;
        }
        Batch batch = new Batch(++lastNumber, entries);
        sent.put(batch.number(), batch);
        return batch;
    }

    /** The matches of a job that is out, or none. */
    synchronized List<Setup> setups(long number) {
        Batch batch = sent.get(number);
        return batch == null ? List.of() : batch.setups();
    }

    /** Forgets a job that is out, and returns it. Null if it was settled before, since delivery is at least once. */
    synchronized @Nullable Batch settle(long number) {
        return sent.remove(number);
    }

    synchronized void took(long nanos, int matches) {
        double each = Math.max(1.0, (double) nanos / matches);
        matchNanos = matchNanos == 0 ? each : matchNanos + SMOOTHING * (each - matchNanos);
    }

    synchronized void setCores(int count) {
        cores = Math.max(1, count);
    }

    /** How many matches to hold: those of the jobs that are out, and as many again to make the next jobs from. */
    synchronized int capacity() {
        long jobs = 2L * JOBS_A_CORE * cores;
        return (int) Math.min(jobs * Math.max(fullSize(), groupSize), MOST_UNFINISHED);
    }

    /** Forgets every unfinished match, and returns them. */
    synchronized List<Entry> drain() {
        List<Entry> all = new ArrayList<>();
        unsent.forEach(all::addAll);
        sent.values().forEach(batch -> all.addAll(batch.entries()));
        unsent.clear();
        sent.clear();
        unsentMatches = 0;
        return all;
    }

    private int fullSize() {
        long nanos = Math.max(JOB_NANOS, SECONDS.toNanos(cores) / MOST_JOBS_A_SECOND);
        return matchNanos == 0 ? 1 : (int) Math.max(1, Math.min(nanos / matchNanos, MOST_MATCHES_A_JOB));
    }

    private static boolean isSameGame(List<Entry> some, List<Entry> others) {
        return some.get(0)
                .setup()
                .game()
                .spec()
                .equals(others.get(0).setup().game().spec());
    }
}
