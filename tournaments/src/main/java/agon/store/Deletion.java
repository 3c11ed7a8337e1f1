package agon.store;

import agon.spec.BadInput;
import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/** Removes a tournament, and gives its space back to the file system. */
final class Deletion {
    private static final List<String> TABLES = List.of(
            "results",
            "histories",
            "snapshots",
            "openings",
            "submission_code",
            "receipts",
            "entrants",
            "fingerprints",
            "changes",
            "guest_entries",
            "ladders",
            "served_files",
            "waves",
            "extensions",
            "tunings");

    private static final int PAGES_A_STEP = 16_384;

    /** A writer in another process tries again only every 100 ms, so a shorter rest could starve it. */
    private static final long NANOS_BETWEEN_STEPS = 120_000_000;

    private Deletion() {}

    static void delete(Database database, long id) {
        database.write(sql -> deleteRows(sql, id));
        database.withoutTransaction(Deletion::shrink);
    }

    private static int deleteRows(Sql sql, long id) throws SQLException {
        String learners =
                "SELECT id FROM tunings JOIN tournaments ON id = tournament WHERE source = ? AND NOT finished";
        sql.first(learners, row -> row.getLong(1), id).ifPresent(tuning -> {
            throw new BadInput("tuning " + tuning + " learns from tournament " + id + ". Finish or delete it first");
        });
        sql.update("DELETE FROM matches WHERE id IN (SELECT match FROM results WHERE tournament = ?)", id);
        Logs.delete(sql, id);
        for (String table : TABLES) {
            sql.update("DELETE FROM " + table + " WHERE tournament = ?", id);
        }
        sql.update("INSERT OR IGNORE INTO deleted_tournaments VALUES (?)", id);
        int deleted = sql.update("DELETE FROM tournaments WHERE id = ?", id);
        VersionRows.deleteUnused(sql);
        return deleted;
    }

    /** It works in steps, between which a running server can store its matches. */
    private static int shrink(Sql sql) throws SQLException {
        if (sql.number("PRAGMA auto_vacuum") == 0) {
            // A file from before format 3 must be rewritten once before it can shrink in steps.
            sql.script("PRAGMA auto_vacuum = INCREMENTAL; VACUUM");
        }
        for (long free = sql.number("PRAGMA freelist_count"); free > 0; free -= PAGES_A_STEP) {
            LockSupport.parkNanos(NANOS_BETWEEN_STEPS);
            sql.script("PRAGMA incremental_vacuum(" + PAGES_A_STEP + ")");
        }
        // Writers wait while this waits for readers. If it gives up, the file shrinks at a later checkpoint.
        return sql.script("PRAGMA busy_timeout = 2000; PRAGMA wal_checkpoint(TRUNCATE); PRAGMA busy_timeout = "
                + Database.BUSY_MILLIS);
    }
}
