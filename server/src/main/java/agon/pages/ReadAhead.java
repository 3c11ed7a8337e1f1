package agon.pages;

import agon.store.Database;
import java.util.HashMap;
import java.util.Map;
import java.util.function.LongConsumer;
import org.slf4j.LoggerFactory;

/** Reads the newest large tournaments ahead of their next visitor, who would otherwise wait for seconds. */
final class ReadAhead implements Runnable {
    /** Fewer results than this are read in the time that a page may take. */
    private static final int MANY = 20_000;

    private static final int TOURNAMENTS = 4;
    private static final String NEWEST = "SELECT id, played FROM tournaments WHERE played > ? ORDER BY id DESC LIMIT ?";

    private record Size(long id, long played) {}

    private final Map<Long, Long> read = new HashMap<>();
    private final Database database;
    private final LongConsumer reader;

    ReadAhead(Database database, LongConsumer reader) {
        this.database = database;
        this.reader = reader;
    }

    @Override
    public void run() {
        try {
            for (Size size : database.read(
                    sql -> sql.list(NEWEST, row -> new Size(row.getLong(1), row.getLong(2)), MANY, TOURNAMENTS))) {
                if (size.played() - read.getOrDefault(size.id(), 0L) > MANY) {
                    read.put(size.id(), size.played());
                    reader.accept(size.id());
                }
            }
        } catch (RuntimeException unreadable) {
            // A visitor will meet the same failure, which is then logged as an error.
            LoggerFactory.getLogger(ReadAhead.class).debug("Can't read ahead", unreadable);
        }
    }
}
