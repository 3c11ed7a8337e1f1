package agon.store;

import agon.definition.Opening;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.AbstractList;
import java.util.List;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/**
 * A tournament's openings, read when the first of them is wanted. There can be millions, and only the process that plays
 * the tournament needs them.
 */
final class StoredOpenings extends AbstractList<Opening> implements RandomAccess {
    private final Database database;
    private final long tournament;
    private final int size;
    private @Nullable List<Opening> openings;

    StoredOpenings(Database database, Sql sql, long tournament) throws SQLException {
        this.database = database;
        this.tournament = tournament;
        size = (int) sql.number("SELECT coalesce(max(number) + 1, 0) FROM openings WHERE tournament = ?", tournament);
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public synchronized Opening get(int number) {
        if (openings == null) {
            String query = "SELECT position, moves FROM openings WHERE tournament = ? ORDER BY number";
            openings = database.read(sql -> sql.list(query, StoredOpenings::opening, tournament));
        }
        return openings.get(number);
    }

    private static Opening opening(ResultSet row) throws SQLException {
        return new Opening(row.getString(1), row.getString(2).lines().toList());
    }
}
