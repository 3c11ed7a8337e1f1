package agon.ladder;

import agon.lobby.OpenSeek;
import agon.match.Entrant;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** An agent or submission of a ladder, or a bot that is playing on it. It belongs to the lobby's thread. */
public class Contender {
    private static final long LEAST_PATIENCE = TimeUnit.MILLISECONDS.toNanos(100);
    private static final long FIRST_PATIENCE = TimeUnit.MILLISECONDS.toNanos(500);
    private static final long MOST_PATIENCE = TimeUnit.SECONDS.toNanos(30);

    /** The number of its entry in the ladder. */
    public final int number;

    final Entrant entrant;

    /** It is null for an agent or submission, and for a bot that has left. */
    @Nullable
    OpenSeek seek;

    /** This outlasts a connection, so that a bot can't choose its seat by connecting again. */
    int nextSeat;

    /** How many it has begun. */
    int matches;

    int lastOpponent = -1;

    private volatile long patience = FIRST_PATIENCE;
    private boolean isIdle;
    private long idleSince;

    public Contender(int number, Entrant entrant) {
        this.number = number;
        this.entrant = entrant;
    }

    /** Whether its rating depends on its results against bots, as an agent's doesn't. */
    boolean isRated() {
        return isOpen() || entrant.version() != null;
    }

    protected boolean isOpen() {
        return seek != null && seek.isOpen();
    }

    /** A bot that seeks one match at a time has no seek while it plays, and will most likely be back. */
    boolean hasLeft() {
        return seek == null
                || (seek.isOver() && !(seek.bot().isPresent() && seek.bot().playing() > 0));
    }

    void waits(long now) {
        idleSince = isIdle ? idleSince : now;
        isIdle = true;
    }

    /** Notes that it has been given a match. A bot with a vacancy left over is still waiting. */
    void plays() {
        matches++;
        isIdle = isOpen();
    }

    /** It waits for other bots about as long as a match lasts, by which time they should be free. Any thread may call. */
    void playedFor(long nanos) {
        patience = Math.max(LEAST_PATIENCE, Math.min(nanos, MOST_PATIENCE));
    }

    boolean isImpatient(long now) {
        return isIdle && now - idleSince >= patience;
    }
}
