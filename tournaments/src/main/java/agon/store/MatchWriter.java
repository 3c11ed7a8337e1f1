package agon.store;

import agon.match.MatchRecord;
import agon.match.Setup;
import agon.result.Result;
import agon.thread.Daemons;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Stores finished matches in groups, on a thread of its own. A commit waits for the disk, and costs about the same for
 * a thousand matches as for one.
 */
public final class MatchWriter {
    /** A lone match is committed at once. The more matches the last commit had, the longer the next waits for more. */
    private static final long GATHER_NANOS_PER_MATCH = 2_000_000;

    private static final long MOST_GATHER_NANOS = 25_000_000;

    private static final long UNRATED = 0;

    /** @param record gives the packed match, after storing its log if it has one */
    @SuppressWarnings("ArrayRecordComponent") // Rows are never compared, and their bytes go straight to the driver.
    private record Row(long match, long tournament, Database.Work<byte[]> record, byte @Nullable [] result) {}

    private final Database database;
    private final Runnable beforeCommit;
    private final ExecutorService thread = Executors.newSingleThreadExecutor(Daemons.named("store"));
    private List<Row> waiting = new ArrayList<>();
    private CompletableFuture<Void> nextCommit = new CompletableFuture<>();
    private int lastSize;
    private volatile @Nullable Thread gatherer;

    MatchWriter(Database database, Runnable beforeCommit) {
        this.beforeCommit = beforeCommit;
        this.database = database;
    }

    /**
     * Stores a match without waiting. With a tournament of 0, no leaderboard counts it.
     *
     * @return done once the match is on the disk; what depends on it runs on the writer's thread, and should be brief
     */
    public CompletionStage<Void> save(long tournament, Setup setup, MatchRecord record, Result result) {
        Database.Work<byte[]> packed = pack(tournament, setup, record, result.round(), result.opening());
        Database.Work<byte[]> stored = record.peakMemoryMb().isEmpty()
                ? packed
                : sql -> {
                    SubmissionRows.notePeakMemory(sql, tournament, result, record.peakMemoryMb());
                    return packed.on(sql);
                };
        return add(new Row(setup.id(), tournament, stored, ResultCodec.pack(result)));
    }

    /** The same for a match that no leaderboard counts. */
    public CompletionStage<Void> saveUnrated(Setup setup, MatchRecord record) {
        return add(new Row(setup.id(), UNRATED, pack(UNRATED, setup, record, 0, 0), null));
    }

    /** Commits without gathering, for a caller that can't go on until its matches are stored. */
    public void hurry() {
        LockSupport.unpark(gatherer);
    }

    void close() {
        if (!thread.isShutdown()) {
            CompletableFuture.runAsync(thread::shutdown, thread).join();
        }
    }

    /** A match with no log is packed at once, which spares the writer's thread. */
    private static Database.Work<byte[]> pack(
            long tournament, Setup setup, MatchRecord record, int round, int opening) {
        if (Logs.hasAny(record)) {
            return sql -> MatchCodec.pack(setup, Logs.insert(sql, tournament, setup, record), round, opening);
        }
        byte[] packed = MatchCodec.pack(setup, record, round, opening);
        return sql -> packed;
    }

    private synchronized CompletionStage<Void> add(Row row) {
        if (waiting.isEmpty()) {
            thread.execute(this::commit);
        }
        waiting.add(row);
        return nextCommit;
    }

    private void commit() {
        gatherer = Thread.currentThread();
        LockSupport.parkNanos(Math.min((lastSize - 1) * GATHER_NANOS_PER_MATCH, MOST_GATHER_NANOS));
        List<Row> rows;
        CompletableFuture<Void> done;
        synchronized (this) {
            rows = waiting;
            done = nextCommit;
            waiting = new ArrayList<>();
            nextCommit = new CompletableFuture<>();
        }
        lastSize = rows.size();
        try {
            beforeCommit.run();
            database.write(sql -> insert(sql, rows));
            done.complete(null);
        } catch (RuntimeException | Error failure) {
            done.completeExceptionally(failure);
        }
    }

    private static int insert(Sql sql, List<Row> rows) throws SQLException {
        long now = System.currentTimeMillis();
        try (PreparedStatement insert =
                sql.connection().prepareStatement("INSERT INTO matches VALUES (?, nullif(?, 0), ?, ?)")) {
            for (Row row : rows) {
                addTo(insert, row.match(), row.tournament(), now, row.record().on(sql));
            }
            insert.executeBatch();
        }
        Map<Long, List<Row>> rated = rows.stream()
                .filter(row -> row.tournament() != UNRATED)
                .collect(Collectors.groupingBy(Row::tournament));
        for (Map.Entry<Long, List<Row>> group : rated.entrySet()) {
            insertResults(sql, group.getKey(), group.getValue());
        }
        return rows.size();
    }

    private static void insertResults(Sql sql, long tournament, List<Row> rows) throws SQLException {
        long sequence = sql.number(
                "UPDATE tournaments SET played = played + ?1 WHERE id = ?2 RETURNING played - ?1",
                rows.size(),
                tournament);
        try (PreparedStatement insert = sql.connection().prepareStatement("INSERT INTO results VALUES (?, ?, ?, ?)")) {
            for (Row row : rows) {
                addTo(insert, tournament, ++sequence, row.match(), row.result());
            }
            insert.executeBatch();
        }
    }

    private static void addTo(PreparedStatement batch, long first, long second, long third, byte @Nullable [] blob)
            throws SQLException {
        batch.setLong(1, first);
        batch.setLong(2, second);
        batch.setLong(3, third);
        batch.setBytes(4, blob);
        batch.addBatch();
    }
}
