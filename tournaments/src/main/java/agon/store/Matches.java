package agon.store;

import agon.result.Result;
import agon.spec.BadInput;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** Reads stored matches. Whole tournaments are streamed, so they may be of any size. */
public final class Matches {
    /** A match's ID, and its place from 1 in the order in which its tournament's matches were stored. */
    public record Stored(long sequence, long match) {}

    @SuppressWarnings("ArrayRecordComponent") // Rows are never compared.
    private record Packed(long id, long tournament, long finished, byte[] record) {
        static Packed of(ResultSet row) throws SQLException {
            return new Packed(row.getLong(1), row.getLong(2), row.getLong(3), row.getBytes(4));
        }

        StoredMatch unpack() {
            return MatchCodec.unpack(id, tournament, Instant.ofEpochMilli(finished), record);
        }
    }

    private static final int BATCH_BYTES = 256 * 1024;

    private final Database database;

    Matches(Database database) {
        this.database = database;
    }

    /** Reserves IDs for matches outside any list of fixtures, and returns the first. It waits for the disk. */
    public long reserve(long count) {
        return database.write(sql -> reserve(sql, count));
    }

    static long reserve(Sql sql, long count) throws SQLException {
        return sql.number("UPDATE match_ids SET next = next + ? RETURNING next", count) - count;
    }

    /** How many matches are stored, rated or not. */
    public long count() {
        return database.read(sql -> sql.number("SELECT count(*) FROM matches"));
    }

    /** How many of the {@code count} IDs from {@code first} lie at or before the last of them that has a match. */
    public long usedIds(long first, long count) {
        String query = "SELECT coalesce(max(id) + 1, ?1) - ?1 FROM matches WHERE id >= ?1 AND id < ?1 + ?2";
        return database.read(sql -> sql.number(query, first, count));
    }

    /** The next matches of a tournament in the order in which they were stored, leaving out the first {@code seen}. */
    public List<Stored> storedAfter(long tournament, long seen, int limit) {
        String query =
                "SELECT sequence, match FROM results WHERE tournament = ? AND sequence > ? ORDER BY sequence LIMIT ?";
        return database.read(
                sql -> sql.list(query, row -> new Stored(row.getLong(1), row.getLong(2)), tournament, seen, limit));
    }

    /** The same for the matches of one player's history. */
    public List<Stored> storedAfter(long tournament, PlayerHistory history, long seen, int limit) {
        List<Long> sequences = new ArrayList<>();
        history.forEach(line -> {
            if (line.sequence() > seen && sequences.size() < limit) {
                sequences.add(line.sequence());
            }
        });
        String query = """
                SELECT sequence, match FROM results
                WHERE tournament = ? AND sequence IN (SELECT value FROM json_each(?)) ORDER BY sequence
                """;
        return database.read(sql ->
                sql.list(query, row -> new Stored(row.getLong(1), row.getLong(2)), tournament, sequences.toString()));
    }

    public Optional<StoredMatch> find(long id) {
        return database.read(sql -> sql.first("SELECT * FROM matches WHERE id = ?", Packed::of, id))
                .map(Packed::unpack);
    }

    /**
     * A tournament's matches in the order of their IDs, which is that of its fixtures. The action may be slow, as an
     * export into a pager is: it runs between transactions, since the log grows for as long as one is open.
     */
    public void each(long tournament, Consumer<StoredMatch> action) {
        each(tournament, action, () -> false);
    }

    /** The same, until {@code isUnwanted} says so. It is asked once for each batch of matches. */
    public void each(long tournament, Consumer<StoredMatch> action, BooleanSupplier isUnwanted) {
        String bounds = "SELECT min(match), max(match) FROM results WHERE tournament = ?";
        long[] range = database.read(sql ->
                        sql.first(bounds, row -> new long[] {row.getLong(1), row.getLong(2)}, tournament))
                .orElseThrow();
        List<Packed> batch = batch(tournament, range[0], range[1]);
        while (!batch.isEmpty() && !isUnwanted.getAsBoolean()) {
            batch.forEach(match -> action.accept(match.unpack()));
            batch = batch(tournament, batch.get(batch.size() - 1).id() + 1, range[1]);
        }
    }

    /** The sequence numbers of a tournament's latest results before one, newest first. */
    public List<Long> sequencesBefore(long tournament, long before, int limit) {
        String query =
                "SELECT sequence FROM results WHERE tournament = ? AND sequence < ? ORDER BY sequence DESC LIMIT ?";
        return database.read(sql -> sql.list(query, row -> row.getLong(1), tournament, before, limit));
    }

    /** A tournament's results with these sequence numbers, newest first. */
    public List<Result> resultsAt(long tournament, List<Long> sequences) {
        String query = """
                SELECT result FROM results WHERE tournament = ? AND sequence IN (SELECT value FROM json_each(?))
                ORDER BY sequence DESC
                """;
        return database.read(
                sql -> sql.list(query, row -> ResultCodec.unpack(row.getBytes(1)), tournament, sequences.toString()));
    }

    /** A tournament's results in the order of their matches' IDs. */
    public void results(long tournament, Consumer<Result> action) {
        stream(
                "SELECT result FROM results WHERE tournament = ? ORDER BY match",
                row -> action.accept(ResultCodec.unpack(row.getBytes(1))),
                tournament);
    }

    /** A tournament's results in the order in which they were stored, leaving out the first {@code seen}. */
    public void resultsAfter(long tournament, long seen, Consumer<Result> action) {
        stream(
                "SELECT result FROM results WHERE tournament = ? AND sequence > ? ORDER BY sequence",
                row -> action.accept(ResultCodec.unpack(row.getBytes(1))),
                tournament,
                seen);
    }

    private void stream(String query, Sql.Handler handler, Object... parameters) {
        database.read(sql -> {
            sql.each(query, handler, parameters);
            return true;
        });
    }

    private List<Packed> batch(long tournament, long first, long last) {
        String query = "SELECT * FROM matches WHERE id BETWEEN ? AND ? AND tournament = ? ORDER BY id";
        return database.read(sql -> {
            if (sql.number("SELECT count(*) FROM deleted_tournaments WHERE id = ?", tournament) > 0) {
                throw new BadInput("tournament " + tournament + " was deleted while it was being read");
            }
            return sql.take(query, Packed::of, match -> match.record().length, BATCH_BYTES, first, last, tournament);
        });
    }
}
