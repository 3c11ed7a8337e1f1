package agon.store;

import agon.spec.BadInput;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;

/** One database file, open. Any thread may use it, and other processes may have it open too. */
public final class Store implements AutoCloseable {
    private final Database database;
    private final Claims claims;
    private final MatchWriter writer;

    private Store(Database database, Claims claims) {
        this.database = database;
        this.claims = claims;
        writer = new MatchWriter(database);
    }

    /** Creates the file if there is none. */
    public static Store open(Path file) {
        try {
            Database database = new Database(file);
            try {
                Schema.prepare(database, file);
                return new Store(database, new Claims(file.toRealPath()));
            } catch (SQLException | IOException | RuntimeException unusable) {
                database.close();
                throw unusable;
            }
        } catch (SQLException | IOException | UncheckedIOException unusable) {
            String why = rootMessage(unusable);
            String advice = why.contains("SQLITE_READONLY") ? ". Copy it to a folder that you can write to" : "";
            throw new BadInput(file + " can't be opened as a database: " + why + advice, unusable);
        }
    }

    /** For commands that only make sense on earlier results, and must not leave an empty file behind. */
    public static Store openExisting(Path file) {
        if (!Files.exists(file)) {
            throw new BadInput("there is no database " + file + ". Play a tournament with 'agon run', or give --db");
        }
        return open(file);
    }

    public Tournaments tournaments() {
        return new Tournaments(database, claims);
    }

    public Matches matches() {
        return new Matches(database);
    }

    public MatchWriter writer() {
        return writer;
    }

    public AccountRows accounts() {
        return new AccountRows(database);
    }

    public GuestEntries guestEntries() {
        return new GuestEntries(database);
    }

    public ServerRows server() {
        return new ServerRows(database);
    }

    public TuningRows tunings() {
        return new TuningRows(database);
    }

    Database database() {
        return database;
    }

    /** Commits the matches that are waiting, and then closes. */
    @Override
    public void close() {
        writer.close();
        database.close();
    }

    private static String rootMessage(Throwable failure) {
        return failure.getCause() == null ? String.valueOf(failure.getMessage()) : rootMessage(failure.getCause());
    }
}
