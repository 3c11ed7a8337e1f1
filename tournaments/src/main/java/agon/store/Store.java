package agon.store;

import agon.fingerprint.Fingerprinter;
import agon.spec.BadInput;
import agon.spec.TempFolder;
import agon.thread.Daemons;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteJDBCLoader;

/** One database file, open. Any thread may use it, and other processes may have it open too. */
public final class Store implements AutoCloseable {
    private static final int WATCH_MILLIS = 250;

    private final Database database;
    private final LockFile locks;
    private final Fingerprints fingerprints;
    private final Snapshots snapshots;
    private final MatchWriter writer;
    private final ScheduledExecutorService watcher =
            Executors.newSingleThreadScheduledExecutor(Daemons.named("store-watch"));

    private Store(Database database, Fingerprinter fingerprinter) {
        this.database = database;
        locks = new LockFile(database.file);
        fingerprints = new Fingerprints(database, tournaments(), fingerprinter);
        snapshots = new Snapshots(database, fingerprinter::build);
        writer = new MatchWriter(database, fingerprints::noteWrittenFiles);
        // If either task throws, it has completed the store's failure.
        for (Runnable task : List.<Runnable>of(database::inspect, fingerprints::noteWrittenFiles)) {
            var unused = watcher.scheduleWithFixedDelay(task, WATCH_MILLIS, WATCH_MILLIS, TimeUnit.MILLISECONDS);
        }
    }

    /** Creates the file if there is none. */
    public static Store open(Path file) {
        return open(file, new Fingerprinter());
    }

    /** The same with a fingerprinter that was made before any program was started, and so knows what they wrote. */
    public static Store open(Path file, Fingerprinter fingerprinter) {
        try {
            // The driver unpacks its library there. Where that fails, it would go on without it and crash later.
            SQLiteJDBCLoader.initialize();
        } catch (Exception notLoaded) {
            throw TempFolder.unusable("SQLite's library", notLoaded);
        }
        try {
            return new Store(new Database(file), fingerprinter);
        } catch (NoSuchFileException | AccessDeniedException uncreatable) {
            throw new BadInput(
                    file + " can't be opened as a database: it must be in a folder that you can write to", uncreatable);
        } catch (SQLException | IOException unusable) {
            String why = String.valueOf(unusable.getMessage());
            String advice = why.contains("SQLITE_READONLY") ? ". Copy it to a folder that you can write to" : "";
            throw new BadInput(file + " can't be opened as a database: " + why + advice, unusable);
        }
    }

    /** Loads SQLite, which takes a sixth of a short run and can overlap with other work. */
    public static void loadDriver() {
        try {
            new SQLiteConfig().createConnection("jdbc:sqlite::memory:").close();
        } catch (SQLException unusable) {
            // Opening a database meets the same failure, and explains it.
        }
    }

    /** For commands that only make sense on earlier results, and must not leave an empty file behind. */
    public static Store openExisting(Path file) {
        requireFile(file);
        return open(file);
    }

    /** Completes when any write fails, or the file is deleted or replaced. Whoever is playing should then stop. */
    public CompletionStage<UncheckedIOException> failure() {
        return database.failure;
    }

    /** Whether the file was deleted or replaced, so that what was stored in it is no longer at its path. */
    public boolean isLost() {
        return database.isLost();
    }

    /** The sole right to serve this database. Two servers would each open a ladder for the same game. */
    public Claim claimForServer() {
        return locks.claim(0, "another server is using " + database.file + ". Stop it, or give this one its own --db");
    }

    public Tournaments tournaments() {
        return new Tournaments(database, locks);
    }

    public Matches matches() {
        return new Matches(database);
    }

    public Logs logs() {
        return new Logs(database);
    }

    public MatchWriter writer() {
        return writer;
    }

    public AccountRows accounts() {
        return new AccountRows(database);
    }

    public RosterRows roster() {
        return new RosterRows(database);
    }

    public GuestEntries guestEntries() {
        return new GuestEntries(database);
    }

    public ServerRows server() {
        return new ServerRows(database);
    }

    public VersionRows versions() {
        return new VersionRows(database);
    }

    public TuningRows tunings() {
        return new TuningRows(database);
    }

    public Fingerprints fingerprints() {
        return fingerprints;
    }

    public Snapshots snapshots() {
        return snapshots;
    }

    public UnratedMatches unrated() {
        return new UnratedMatches(database);
    }

    public Appearances appearances() {
        return new Appearances(database);
    }

    /** Commits the matches that are waiting, and then closes. End the programs first, since they may write as they exit. */
    @Override
    public void close() {
        watcher.shutdown();
        try (database) {
            writer.close();
            fingerprints.noteWrittenFiles();
        }
    }

    Database database() {
        return database;
    }

    static void requireFile(Path file) {
        if (!Files.exists(file)) {
            throw new BadInput("there is no database " + file + ". Play a tournament with 'agon run', or give --db");
        }
    }
}
