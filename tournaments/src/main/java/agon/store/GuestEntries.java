package agon.store;

import java.sql.SQLException;
import java.util.Map;
import java.util.Set;

/**
 * The places in tournaments and ladders that guests have played from. Anyone can be a guest, so these results must not
 * pass to whoever registers the name later.
 */
public final class GuestEntries {
    private final Database database;

    GuestEntries(Database database) {
        this.database = database;
    }

    /** The numbers of the entrants that guests have played as. */
    public Set<Integer> of(long tournament) {
        String query = "SELECT number FROM guest_entries WHERE tournament = ?";
        return Set.copyOf(database.read(sql -> sql.list(query, row -> row.getInt(1), tournament)));
    }

    /** Notes more of them. {@code keys} has each guest's folded name, by the number of its entrant. */
    public void add(long tournament, Map<Integer, String> keys) {
        database.write(sql -> {
            for (Map.Entry<Integer, String> entry : keys.entrySet()) {
                sql.update("INSERT INTO guest_entries VALUES (?, ?, ?)", tournament, entry.getKey(), entry.getValue());
            }
            return retireRegistered(sql);
        });
    }

    /** Relabels and withdraws each guest whose name is now registered. */
    static int retireRegistered(Sql sql) throws SQLException {
        sql.update("""
                UPDATE entrants SET name = name || ' (guest)', spec = spec || ' (guest)', departure = coalesce(
                    departure, (SELECT 'WITHDRAWN' FROM tournaments WHERE id = entrants.tournament AND NOT finished))
                WHERE (tournament, number) IN (SELECT tournament, number FROM guest_entries JOIN bots USING (key))
                """);
        return sql.update("DELETE FROM guest_entries WHERE key IN (SELECT key FROM bots)");
    }
}
