package agon.store;

import agon.result.Result;
import agon.store.PlayerHistory.Batch;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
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

    /** A tournament or ladder by its ID and its own name, and the name that a player has in it. */
    public record Entry(long id, String name, boolean isLadder, String player) {}

    private final Database database;

    Appearances(Database database) {
        this.database = database;
    }

    /** The tournaments and ladders that have an entrant of this name, newest first. */
    public List<Entry> entries(String name, int limit) {
        String query = """
                SELECT DISTINCT id, tournaments.name, schedule = 'LADDER', entrants.name
                FROM entrants JOIN tournaments ON id = tournament WHERE entrants.name = ? ORDER BY id DESC LIMIT ?
                """;
        return database.read(sql -> sql.list(query, Appearances::entry, name, limit));
    }

    /** Gives the entry of every remote bot, with the name of the bot that fills it. */
    public void eachRemoteEntry(BiConsumer<String, Entry> action) {
        String query = """
                SELECT id, tournaments.name, schedule = 'LADDER', entrants.name, substr(spec, length('remote:') + 1)
                FROM entrants JOIN tournaments ON id = tournament WHERE spec LIKE 'remote:%'
                """;
        database.read(sql -> {
            sql.each(query, row -> action.accept(row.getString(5), entry(row)));
            return true;
        });
    }

    /** A text that changes whenever an entrant is added, deleted or renamed. Only registering a bot renames one. */
    public String revision() {
        String query = """
                SELECT concat_ws(' ', count(*), (SELECT max(id) FROM tournaments), (SELECT max(revision) FROM bots)) FROM entrants
                """;
        return database.read(sql -> sql.first(query, row -> row.getString(1))).orElseThrow();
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

    private static Entry entry(ResultSet row) throws SQLException {
        return new Entry(row.getLong(1), row.getString(2), row.getBoolean(3), row.getString(4));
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
