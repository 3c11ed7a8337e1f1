package agon.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import agon.spec.BadInput;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.concurrent.locks.LockSupport;
import org.apache.commons.io.IOUtils;
import org.sqlite.SQLiteErrorCode;

/** Makes sure that a file is Agon's and of a version that this release reads, before anything in it is changed. */
final class Schema {
    /** "Agon" in ASCII. */
    private static final int APPLICATION_ID = 0x41676F6E;

    private static final int VERSION = 1;

    private Schema() {}

    static void prepare(Database database, Path file) throws SQLException {
        boolean isNew = database.read(sql -> isEmpty(sql, file));
        Sql direct = database.direct();
        direct.update("PRAGMA synchronous = FULL");
        if (isNew) {
            enableWal(direct);
            // Another process may have got there first.
            database.write(sql -> isEmpty(sql, file) && create(sql));
        }
    }

    /** Changing the journal doesn't wait for another process that is doing the same, so this does. */
    private static void enableWal(Sql direct) throws SQLException {
        for (int triesLeft = 500; ; triesLeft--) {
            try {
                direct.first("PRAGMA journal_mode = WAL", row -> row.getString(1));
                return;
            } catch (SQLException failure) {
                if (triesLeft == 0 || failure.getErrorCode() != SQLiteErrorCode.SQLITE_BUSY.code) {
                    throw failure;
                }
                LockSupport.parkNanos(10_000_000);
            }
        }
    }

    private static boolean isEmpty(Sql sql, Path file) throws SQLException {
        long version = sql.number("PRAGMA user_version");
        if (version > VERSION) {
            throw new BadInput(
                    file + " has format " + version + ", from a newer Agon. This one reads format " + VERSION);
        }
        if (sql.number("SELECT count(*) FROM sqlite_schema") == 0) {
            return true;
        }
        if (sql.number("PRAGMA application_id") != APPLICATION_ID) {
            throw new BadInput(file + " is another program's database. Choose a different --db");
        }
        return false;
    }

    private static boolean create(Sql sql) throws SQLException {
        try (Statement script = sql.connection().createStatement()) {
            script.executeUpdate(
                    IOUtils.resourceToString("agon/store/schema.sql", UTF_8, Schema.class.getClassLoader()));
            script.executeUpdate("PRAGMA application_id = " + APPLICATION_ID);
            script.executeUpdate("PRAGMA user_version = " + VERSION);
            return true;
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }
}
