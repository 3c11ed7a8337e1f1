package agon.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import agon.spec.BadInput;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.apache.commons.io.IOUtils;
import org.sqlite.SQLiteErrorCode;

/** Makes sure that a file is Agon's and not from a later release, and then brings it up to this one's format. */
final class Schema {
    /** "Agon" in ASCII. */
    private static final int APPLICATION_ID = 0x41676F6E;

    private static final int VERSION = 4;

    /** The write-ahead log is cut back to this size after it has had to grow. */
    private static final int LOG_BYTES = 64 << 20;

    private Schema() {}

    static void prepare(Sql sql, Path file) throws SQLException {
        long found = sql.transact("BEGIN", same -> version(sql, file));
        // Deleted logs are private, so they must not stay behind in the unused parts of pages. That costs no writes.
        sql.script("PRAGMA secure_delete = FAST");
        sql.script("PRAGMA synchronous = FULL; PRAGMA journal_size_limit = " + LOG_BYTES);
        // A copy of a database is out of WAL mode. A new one must be told before its first page that it may shrink.
        retry(sql, (found == 0 ? "PRAGMA auto_vacuum = INCREMENTAL; " : "") + "PRAGMA journal_mode = WAL");
        // Another process may have got there first. Reading also opens the log.
        if (sql.transact("BEGIN", same -> version(sql, file)) < VERSION) {
            sql.transact("BEGIN IMMEDIATE", same -> upgrade(sql, version(sql, file)));
            List.of("", "-wal", "-shm", "-lock")
                    .forEach(suffix -> PrivateFiles.restrict(Database.companion(file, suffix)));
        }
    }

    /** Changing the journal doesn't wait for another process that is doing the same, so this does. */
    private static void retry(Sql sql, String pragmas) throws SQLException {
        for (int triesLeft = 500; ; triesLeft--) {
            try {
                sql.script(pragmas);
                return;
            } catch (SQLException failure) {
                if (triesLeft == 0 || failure.getErrorCode() != SQLiteErrorCode.SQLITE_BUSY.code) {
                    throw failure;
                }
                LockSupport.parkNanos(10_000_000);
            }
        }
    }

    /** 0 for an empty file. */
    static long version(Sql sql, Path file) throws SQLException {
        long version = sql.number("PRAGMA user_version");
        if (version > VERSION) {
            throw new BadInput(
                    file + " has format " + version + ", from a newer Agon. This one reads format " + VERSION);
        }
        if (sql.number("SELECT count(*) FROM sqlite_schema") == 0) {
            return 0;
        }
        if (sql.number("PRAGMA application_id") != APPLICATION_ID) {
            throw new BadInput(file + " is another program's database. Choose a different --db");
        }
        return version;
    }

    /** Each format has a script that makes it from the one before. */
    private static boolean upgrade(Sql sql, long from) throws SQLException {
        try {
            for (long next = from + 1; next <= VERSION; next++) {
                String name = "agon/store/format-" + next + ".sql";
                sql.script(IOUtils.resourceToString(name, UTF_8, Schema.class.getClassLoader()));
            }
            sql.script("PRAGMA application_id = " + APPLICATION_ID);
            sql.script("PRAGMA user_version = " + VERSION);
            return true;
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }
}
