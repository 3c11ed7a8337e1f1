package agon.competition;

import agon.schedule.PreparedFixture;
import agon.store.Matches;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.function.LongFunction;
import org.slf4j.LoggerFactory;

/** Fixtures that are made as bots ask for them. One that fails is dropped, and the others go on. */
abstract class RequestedFixtures implements FixtureSource {
    /** Reserving IDs waits for the disk, so a busy server takes more at a time. Those left at a restart go unused. */
    private static final int MOST_IDS_RESERVED = 1 << 16;

    private final Matches matches;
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
        if (!(cause instanceof CancellationException)) {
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
}
