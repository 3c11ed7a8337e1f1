package agon.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import agon.result.Result;
import agon.store.PlayerHistory.Batch;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;

/**
 * Finds where a player has played. An index by player that every commit kept up would touch a page of the file for each
 * player, so results are indexed later, in batches, by the reader that finds too many waiting.
 */
public final class Appearances {
    /** Reading this many results takes about a millisecond, so fewer are left out of the index. */
    private static final int SMALLEST_BATCH = 2048;

    /** Finished matches wait while a batch is indexed. */
    private static final int LARGEST_BATCH = 65_536;

    /** A ladder never ends, so a history there has only about so many of the player's latest matches. */
    private static final int LADDER_MATCHES = 100_000;

    /** How many of the newest unrated matches are searched for a name. */
    private static final int UNRATED_SEARCHED = 1000;

    /** A tournament or ladder, by its ID and its own name. */
    public record Entry(long id, String name) {}

    private final Database database;

    Appearances(Database database) {
        this.database = database;
    }

    /** The ladders and then the tournaments that have an entrant of this name, newest first. */
    public List<Entry> entries(String name, int limit) {
        return database.read(sql -> sql.list("""
                SELECT id, tournaments.name FROM entrants JOIN tournaments ON id = tournament
                WHERE entrants.name = ? ORDER BY schedule = 'LADDER' DESC, id DESC LIMIT ?
                """, row -> new Entry(row.getLong(1), row.getString(2)), name, limit));
    }

    /** A name's recent matches outside any tournament, newest first. */
    public List<StoredMatch> unrated(String name, int limit) {
        // A record spells out its players' names, so most of the others are ruled out without being unpacked.
        List<Long> likely = database.read(
                sql -> sql.list("""
                SELECT id FROM matches
                WHERE id IN (SELECT id FROM matches INDEXED BY unrated_matches
                        WHERE tournament IS NULL ORDER BY id DESC LIMIT ?)
                    AND instr(record, ?)
                ORDER BY id DESC LIMIT ?
                """, row -> row.getLong(1), UNRATED_SEARCHED, name.getBytes(UTF_8), limit));
        return likely.stream()
                .flatMap(id -> new Matches(database).find(id).stream())
                .filter(match -> match.players().contains(name))
                .toList();
    }

    /** The matches of the entrant with this number. */
    public PlayerHistory history(Tournament tournament, int player) {
        long id = tournament.id();
        while (database.read(sql -> unindexed(sql, id)) >= SMALLEST_BATCH) {
            database.write(sql -> index(sql, id));
        }
        long most = tournament.definition().format().takesNewcomers() ? LADDER_MATCHES : Long.MAX_VALUE;
        String query = "SELECT matches, history FROM histories WHERE tournament = ? AND player = ? ORDER BY batch DESC";
        return database.read(sql -> {
            List<Batch> batches = new ArrayList<>();
            pack(sql, id, Long.MAX_VALUE, number -> number == player)
                    .values()
                    .forEach(latest -> batches.add(latest.build()));
            batches.addAll(sql.take(
                    query, row -> new Batch(row.getInt(1), row.getBytes(2)), Batch::matches, most, id, player));
            Collections.reverse(batches);
            return new PlayerHistory(player, tournament.definition().seats(), batches);
        });
    }

    /** For when results that may be in the index are taken back. */
    static void dropIndex(Sql sql, long tournament) throws SQLException {
        sql.update("DELETE FROM histories WHERE tournament = ?", tournament);
        sql.update("UPDATE tournaments SET last_batch = 0 WHERE id = ?", tournament);
    }

    private static long unindexed(Sql sql, long tournament) throws SQLException {
        return sql.number("SELECT coalesce(max(played - last_batch), 0) FROM tournaments WHERE id = ?", tournament);
    }

    private static int index(Sql sql, long tournament) throws SQLException {
        String query = "SELECT coalesce(max(min(played, last_batch + ?)), 0) FROM tournaments WHERE id = ?";
        long last = sql.number(query, LARGEST_BATCH, tournament);
        for (Map.Entry<Integer, PlayerHistory.Builder> player :
                pack(sql, tournament, last, everyone -> true).entrySet()) {
            Batch batch = player.getValue().build();
            sql.update(
                    "INSERT INTO histories VALUES (?, ?, ?, ?, ?)",
                    tournament,
                    player.getKey(),
                    last,
                    batch.matches(),
                    batch.bytes());
        }
        return sql.update("UPDATE tournaments SET last_batch = ? WHERE id = ?", last, tournament);
    }

    /** Sorts the results that the index lacks, up to the sequence number {@code last}, by player. */
    private static Map<Integer, PlayerHistory.Builder> pack(Sql sql, long tournament, long last, IntPredicate isWanted)
            throws SQLException {
        String query = """
                SELECT sequence, result FROM results
                WHERE tournament = ?1 AND sequence > (SELECT last_batch FROM tournaments WHERE id = ?1) AND sequence <= ?2
                ORDER BY sequence
                """;
        Map<Integer, PlayerHistory.Builder> players = new HashMap<>();
        sql.each(
                query,
                row -> {
                    long sequence = row.getLong(1);
                    List<Result.Seat> seats =
                            ResultCodec.unpack(row.getBytes(2)).seats();
                    for (int seat = 0; seat < seats.size(); seat++) {
                        int player = seats.get(seat).player();
                        if (isWanted.test(player)) {
                            players.computeIfAbsent(player, first -> new PlayerHistory.Builder())
                                    .add(sequence, seats, seat);
                        }
                    }
                },
                tournament,
                last);
        return players;
    }
}
