package agon.ladder;

import agon.lobby.Wish;
import agon.match.Entrant;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** An agent of a ladder, or a bot that is playing on it. It belongs to the lobby's thread. */
class Contender {
    private static final long LEAST_PATIENCE = TimeUnit.MILLISECONDS.toNanos(100);
    private static final long FIRST_PATIENCE = TimeUnit.MILLISECONDS.toNanos(500);
    private static final long MOST_PATIENCE = TimeUnit.SECONDS.toNanos(30);

    /** Its entry's. */
    final int number;

    final Entrant entrant;

    /** Null for an agent. */
    @Nullable
    Wish wish;

    int lastOpponent = -1;

    private volatile long patience = FIRST_PATIENCE;
    private boolean isIdle;
    private long idleSince;

    Contender(int number, Entrant entrant) {
        this.number = number;
        this.entrant = entrant;
    }

    boolean isOpen() {
        return wish != null && wish.isOpen();
    }

    /** A bot that seeks one match at a time has no wish while it plays, and will most likely be back. */
    boolean hasLeft() {
        return wish == null
                || (wish.isOver() && !(wish.bot().isPresent() && wish.bot().playing() > 0));
    }

    void waits(long now) {
        idleSince = isIdle ? idleSince : now;
        isIdle = true;
    }

    /** With a vacancy left over, it is still waiting. */
    void plays() {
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
