package agon.store;

import agon.result.Result;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Reads stored matches. Whole tournaments are streamed, so they may be of any size. */
public final class Matches {
    /** A match's ID, and its place from 1 in the order in which its tournament's matches were stored. */
    public record Stored(long sequence, long match) {}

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

    public Optional<StoredMatch> find(long id) {
        return database.read(sql -> sql.first("SELECT * FROM matches WHERE id = ?", Matches::match, id));
    }

    /** A tournament's matches in the order of their IDs, which is that of its fixtures. */
    public void each(long tournament, Consumer<StoredMatch> action) {
        stream(
                "SELECT * FROM matches WHERE id IN (SELECT match FROM results WHERE tournament = ?) ORDER BY id",
                row -> action.accept(match(row)),
                tournament);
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

    private static StoredMatch match(ResultSet row) throws SQLException {
        Instant finished = Instant.ofEpochMilli(row.getLong(3));
        return MatchCodec.unpack(row.getLong(1), row.getLong(2), finished, row.getBytes(4));
    }
}
