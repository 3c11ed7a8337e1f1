package agon.competition;

import agon.schedule.PreparedFixture;
import agon.store.Matches;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.function.LongFunction;
import org.slf4j.LoggerFactory;

/** Fixtures that are made as bots ask for them. One that fails is dropped, and the others go on. */
abstract class RequestedFixtures implements FixtureSource {
    /** Reserving IDs waits for the disk, so a busy server takes more at a time. Those left at a restart go unused. */
    private static final int MOST_IDS_RESERVED = 1 << 16;

    /** Bots can ask again and again for a game that always fails, so its failures are logged no more often than this. */
    private static final long NANOS_BETWEEN_LOGS = TimeUnit.MINUTES.toNanos(1);

    private final Matches matches;
    private final Map<String, Long> lastLogged = new HashMap<>();
    private final Queue<PreparedFixture> requested = new ArrayDeque<>();
    private int lastReserved = 4;
    private int idsLeft;
    private long nextId;

    RequestedFixtures(Matches matches) {
        this.matches = matches;
    }

    @Override
    public List<PreparedFixture> next() {
        return requested.isEmpty() ? List.of() : List.of(requested.remove());
    }

    @Override
    public boolean unplayed(PreparedFixture fixture, Throwable cause) {
        if (!(cause instanceof CancellationException)
                && isNews(fixture.setup().game().spec().toString())) {
            LoggerFactory.getLogger(RequestedFixtures.class)
                    .error("Match {} could not go on", fixture.setup().id(), cause);
        }
        return true;
    }

    /** Prepares a fixture under a new match ID, queues it, and returns that ID. */
    final long queue(LongFunction<PreparedFixture> prepare) {
        if (idsLeft == 0) {
            lastReserved = Math.min(2 * lastReserved, MOST_IDS_RESERVED);
            nextId = matches.reserve(lastReserved);
            idsLeft = lastReserved;
        }
        idsLeft--;
        requested.add(prepare.apply(nextId));
        return nextId++;
    }

    private boolean isNews(String failedGame) {
        long now = System.nanoTime();
        lastLogged.values().removeIf(then -> now - then > NANOS_BETWEEN_LOGS);
        return lastLogged.putIfAbsent(failedGame, now) == null;
    }
}
