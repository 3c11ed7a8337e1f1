package agon.store;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteOpenMode;

/** Transactions on the file: one writer at a time, and any number of readers, which never wait for it. */
final class Database implements AutoCloseable {
    /** How long a write waits for another process's. */
    static final int BUSY_MILLIS = 60_000;

    /** What is done in one transaction. */
    @FunctionalInterface
    interface Work<T> {
        T on(Sql sql) throws SQLException;
    }

    /** Completes with the first failure to write, whichever thread met it. */
    final CompletableFuture<UncheckedIOException> failure = new CompletableFuture<>();

    /** The real path, beside which SQLite keeps its log. */
    final Path file;

    private final Path log;
    private final Connection writer;
    private final Queue<Connection> readers = new ConcurrentLinkedQueue<>();

    /** It is fair, so that a long series of writes can't keep finished matches waiting. */
    private final Lock writing = new ReentrantLock(true);

    private final List<String> opened;
    private long lastSize;
    private long lastProgress;
    private volatile boolean isLost;

    /** Creates the file if there is none, and brings it up to this release's format. */
    Database(Path path) throws SQLException, IOException {
        PrivateFiles.create(path);
        file = path.toRealPath();
        log = companion(file, "-wal");
        writer = connect(file);
        try {
            Schema.prepare(new Sql(writer), file);
        } catch (SQLException | RuntimeException unusable) {
            writer.close();
            throw unusable;
        }
        opened = identities();
    }

    /** Sees the file as it was at one moment. A failure is an {@link UncheckedIOException}. */
    <T> T read(Work<T> work) {
        try {
            Connection reader = readers.poll();
            if (reader == null || isLost) {
                requireInPlace();
                reader = connect(file);
            }
            try {
                return new Sql(reader).transact("BEGIN", work);
            } finally {
                readers.add(reader);
            }
        } catch (SQLException cause) {
            throw failed("read", cause);
        }
    }

    /** Returns once the change is on the disk. A failure is an {@link UncheckedIOException}. */
    <T> T write(Work<T> work) {
        return withoutTransaction(sql -> sql.transact("BEGIN IMMEDIATE", work));
    }

    /** Lends the writer's connection, for the statements that can't run in a transaction. */
    <T> T withoutTransaction(Work<T> work) {
        writing.lock();
        try {
            T result = work.on(new Sql(writer));
            // A write to a file that has been deleted succeeds, so this is asked before anyone is told that it did.
            requireInPlace();
            return result;
        } catch (SQLException cause) {
            throw unwritten(cause);
        } finally {
            writing.unlock();
        }
    }

    /** Reports a write that has failed, and returns what to throw. */
    UncheckedIOException unwritten(SQLException cause) {
        return signal(failed("write", cause));
    }

    /** Throws if the file has been deleted, replaced or overwritten. */
    synchronized void inspect() {
        requireInPlace();
        long size = file.toFile().length();
        long progress;
        try {
            progress = read(sql -> progress(sql, size < lastSize));
        } catch (UncheckedIOException unreadable) {
            // The cause may be a passing shortage, and then says nothing about the file.
            boolean isDamaged = String.valueOf(unreadable.getMessage()).matches("(?s).*SQLITE_(CORRUPT|NOTADB).*");
            progress = isDamaged && size < lastSize ? -1 : lastProgress;
        }
        if (progress < lastProgress) {
            isLost = true;
            requireInPlace();
        }
        lastSize = size;
        lastProgress = progress;
    }

    boolean isLost() {
        return isLost;
    }

    @Override
    public void close() {
        writing.lock();
        try (writer) {
            for (Connection reader = readers.poll(); reader != null; reader = readers.poll()) {
                reader.close();
            }
            if (!writer.isClosed() && !identities().equals(opened)) {
                // SQLite would leave its log behind. A moved file would lack it, and one put in its place would take it
                // in.
                new Sql(writer).script("PRAGMA wal_checkpoint(TRUNCATE)");
            }
        } catch (SQLException cause) {
            throw failed("close", cause);
        } finally {
            writing.unlock();
        }
    }

    static Path companion(Path database, String suffix) {
        return database.resolveSibling(database.getFileName() + suffix);
    }

    static Connection connect(Path file) throws SQLException {
        SQLiteConfig config = new SQLiteConfig();
        config.resetOpenMode(SQLiteOpenMode.CREATE);
        config.setBusyTimeout(BUSY_MILLIS);
        config.setGetGeneratedKeys(false);
        // On macOS, a plain fsync leaves the data in the disk's own cache.
        config.enableFullSync(true);
        // As a URI, because the driver would take a ? in a plain path for the start of its options.
        // SQLite wants the host of a Windows share as a part of the path.
        String uri = file.toUri().toString().replaceFirst("^file://(?!/)", "file:////");
        return config.createConnection("jdbc:sqlite:" + uri);
    }

    private void requireInPlace() {
        if (isLost || !identities().equals(opened)) {
            isLost = true;
            String what = file + " was deleted or replaced while it was in use, so no result can be stored";
            throw signal(new UncheckedIOException(what, new IOException(what)));
        }
    }

    private List<String> identities() {
        return List.of(String.valueOf(identity(file)), String.valueOf(identity(log)));
    }

    private static @Nullable Object identity(Path path) {
        try {
            return Files.readAttributes(path, BasicFileAttributes.class).fileKey();
        } catch (IOException gone) {
            return null;
        }
    }

    /**
     * A number that falls only if another file is copied over this one, which keeps its identity. The highest ID of a
     * match can also fall when a tournament is deleted, so deletions outweigh it.
     */
    private static long progress(Sql sql, boolean hasShrunk) throws SQLException {
        // Without this, SQLite would answer from its cache.
        sql.script("PRAGMA shrink_memory");
        if (hasShrunk
                && !sql.list("PRAGMA quick_check(1)", row -> row.getString(1)).contains("ok")) {
            return -1;
        }
        return sql.number(
                "SELECT (SELECT count(*) << 40 FROM deleted_tournaments) + (SELECT coalesce(max(id), 0) FROM matches)");
    }

    private UncheckedIOException signal(UncheckedIOException unwritten) {
        failure.complete(unwritten);
        return unwritten;
    }

    private UncheckedIOException failed(String action, SQLException cause) {
        // Once the file is open, the usual reason why a further connection fails is that no descriptor is left.
        String advice = cause.getErrorCode() == SQLiteErrorCode.SQLITE_CANTOPEN.code
                ? ". If too many files are open, raise the limit with 'ulimit -n'"
                : "";
        return new UncheckedIOException(
                "can't " + action + " " + file + ": " + cause.getMessage() + advice, new IOException(cause));
    }
}
