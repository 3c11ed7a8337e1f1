package agon.store;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.sqlite.SQLiteConfig;

/** Transactions on the file: one writer at a time, and any number of readers, which never wait for it. */
final class Database implements AutoCloseable {
    /** How long a write waits for another process's. */
    private static final int BUSY_MILLIS = 60_000;

    /** What is done in one transaction. */
    @FunctionalInterface
    interface Work<T> {
        T on(Sql sql) throws SQLException;
    }

    private final Path file;
    private final Connection writer;
    private final Queue<Connection> readers = new ConcurrentLinkedQueue<>();

    Database(Path file) throws SQLException {
        this.file = file;
        writer = connect();
    }

    /** Sees the file as it was at one moment. A failure is an {@link UncheckedIOException}. */
    <T> T read(Work<T> work) {
        try {
            Connection idle = readers.poll();
            Connection reader = idle != null ? idle : connect();
            try {
                return transact(reader, "BEGIN", work);
            } finally {
                readers.add(reader);
            }
        } catch (SQLException failure) {
            throw failed("read", failure);
        }
    }

    /** Returns once the change is on the disk. A failure changes nothing, and is an {@link UncheckedIOException}. */
    synchronized <T> T write(Work<T> work) {
        try {
            return transact(writer, "BEGIN IMMEDIATE", work);
        } catch (SQLException failure) {
            throw failed("write", failure);
        }
    }

    /** For the pragmas that can't run in a transaction. */
    Sql direct() {
        return new Sql(writer);
    }

    @Override
    public synchronized void close() {
        try (writer) {
            for (Connection reader = readers.poll(); reader != null; reader = readers.poll()) {
                reader.close();
            }
        } catch (SQLException failure) {
            throw failed("close", failure);
        }
    }

    private Connection connect() throws SQLException {
        SQLiteConfig config = new SQLiteConfig();
        config.setBusyTimeout(BUSY_MILLIS);
        config.setGetGeneratedKeys(false);
        // As a URI, because the driver would take a ? in a plain path for the start of its options.
        return config.createConnection("jdbc:sqlite:" + file.toUri());
    }

    private static <T> T transact(Connection connection, String begin, Work<T> work) throws SQLException {
        Sql sql = new Sql(connection);
        sql.update(begin);
        try {
            T result = work.on(sql);
            sql.update("COMMIT");
            return result;
        } catch (SQLException | RuntimeException failure) {
            try {
                sql.update("ROLLBACK");
            } catch (SQLException alreadyRolledBack) {
                failure.addSuppressed(alreadyRolledBack);
            }
            throw failure;
        }
    }

    private UncheckedIOException failed(String action, SQLException cause) {
        return new UncheckedIOException(
                "can't " + action + " " + file + ": " + cause.getMessage(), new IOException(cause));
    }
}
