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

/** Makes sure that a file is Agon's and not from a later release, and then brings it up to this one's format. */
final class Schema {
    /** "Agon" in ASCII. */
    private static final int APPLICATION_ID = 0x41676F6E;

    private static final int VERSION = 2;

    private Schema() {}

    static void prepare(Database database, Path file) throws SQLException {
        long found = database.read(sql -> version(sql, file));
        Sql direct = database.direct();
        direct.update("PRAGMA synchronous = FULL");
        if (found < VERSION) {
            enableWal(direct);
            // Another process may have got there first.
            database.write(sql -> upgrade(sql, version(sql, file)));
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

    /** 0 for an empty file. */
    private static long version(Sql sql, Path file) throws SQLException {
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
        try (Statement script = sql.connection().createStatement()) {
            for (long next = from + 1; next <= VERSION; next++) {
                String name = "agon/store/format-" + next + ".sql";
                script.executeUpdate(IOUtils.resourceToString(name, UTF_8, Schema.class.getClassLoader()));
            }
            script.executeUpdate("PRAGMA application_id = " + APPLICATION_ID);
            script.executeUpdate("PRAGMA user_version = " + VERSION);
            return true;
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }
}
