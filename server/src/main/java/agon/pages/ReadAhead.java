package agon.pages;

import agon.store.Store;
import agon.store.Tournament;
import java.util.HashMap;
import java.util.Map;
import java.util.function.LongConsumer;
import org.slf4j.LoggerFactory;

/** Reads the newest large tournaments ahead of their next visitor, who would otherwise wait for seconds. */
final class ReadAhead implements Runnable {
    /** Fewer results than this are read in the time that a page may take. */
    private static final int MANY = 20_000;

    private static final int TOURNAMENTS = 4;

    private final Map<Long, Long> read = new HashMap<>();
    private final Store store;
    private final LongConsumer reader;

    ReadAhead(Store store, LongConsumer reader) {
        this.store = store;
        this.reader = reader;
    }

    @Override
    public void run() {
        try {
            for (Tournament large : store.tournaments().largerThan(MANY, TOURNAMENTS)) {
                if (large.played() - read.getOrDefault(large.id(), 0L) > MANY) {
                    read.put(large.id(), large.played());
                    reader.accept(large.id());
                }
            }
        } catch (RuntimeException unreadable) {
            // A visitor will meet the same failure, which is then logged as an error.
            LoggerFactory.getLogger(ReadAhead.class).debug("Can't read ahead", unreadable);
        }
    }
}
