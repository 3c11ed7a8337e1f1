package agon.local;

import agon.local.RelayGuard.Seating;
import agon.match.MatchRecord;
import agon.match.Ply;
import agon.match.Referee;
import java.util.ArrayDeque;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * Starts matches as there is room for them, and as the {@link RelayGuard} allows. Each share's matches go in order of
 * arrival, and shares take turns, so that one with a single match doesn't wait behind another's hundreds.
 */
final class Admission {
    /**
     * A match that waits to start.
     *
     * @param cores how many cores it keeps to itself, which is 0 if its players take one move by move
     * @param processes how many programs it keeps alive besides those that have a core
     * @param programsOnly if so, the match needs no thread of the arena's, since programs' readers referee it
     */
    record Entry(
            Referee referee, int cores, int processes, List<Seating> seatings, Executor share, boolean programsOnly) {}

    /** Enough for a class that all play one program at once, and few enough to fit in memory. */
    static final int MOST_PROCESSES = 64;

    private final RelayGuard guard = new RelayGuard();
    private final Map<Executor, Queue<Entry>> waitingForCores = new LinkedHashMap<>();
    private final Map<Executor, Queue<Entry>> waitingOtherwise = new LinkedHashMap<>();
    private int freeCores;
    private int freeProcesses = MOST_PROCESSES;

    Admission(int cores) {
        freeCores = cores;
    }

    /** A match that needs no core of its own starts on the calling thread if it can. */
    void enter(Entry entry) {
        if (entry.cores() == 0 && entry.processes() == 0 && entry.seatings().isEmpty()) {
            entry.referee().start();
        } else if (takeOrQueue(entry)) {
            start(entry);
        }
    }

    private synchronized boolean takeOrQueue(Entry entry) {
        if (entry.cores() == 0 && take(entry)) {
            return true;
        }
        (entry.cores() == 0 ? waitingOtherwise : waitingForCores)
                .computeIfAbsent(entry.share(), share -> new ArrayDeque<>())
                .add(entry);
        admitAll(waitingForCores);
        return false;
    }

    private void start(Entry entry) {
        var unused = entry.referee().result().whenComplete((record, failure) -> leave(entry, record));
        entry.referee().start();
    }

    private void leave(Entry finished, @Nullable MatchRecord record) {
        Entry successor;
        synchronized (this) {
            freeCores += finished.cores();
            freeProcesses += finished.processes();
            guard.release(finished.seatings());
            successor = admit(waitingForCores);
            // A reader that has just refereed a match's last move starts the next, which saves a hand-off.
            if (successor != null && !(successor.programsOnly() && finished.programsOnly() && endedOnAMove(record))) {
                startOnItsShare(successor);
                successor = null;
            }
            admitAll(waitingForCores);
            admitAll(waitingOtherwise);
        }
        if (successor != null) {
            start(successor);
        }
    }

    private static boolean endedOnAMove(@Nullable MatchRecord record) {
        return record != null
                && record.faults().isEmpty()
                && record.plies().stream().anyMatch(ply -> ply.seat() != Ply.NOBODY);
    }

    private void admitAll(Map<Executor, Queue<Entry>> queues) {
        for (Entry next = admit(queues); next != null; next = admit(queues)) {
            startOnItsShare(next);
        }
    }

    private void startOnItsShare(Entry entry) {
        entry.share().execute(() -> start(entry));
    }

    /** Takes out the next match that can start. None overtakes a match that waits for cores, which could starve it. */
    private @Nullable Entry admit(Map<Executor, Queue<Entry>> queues) {
        for (Queue<Entry> queue : queues.values()) {
            for (Iterator<Entry> entries = queue.iterator(); entries.hasNext(); ) {
                Entry entry = entries.next();
                if (entry.cores() > freeCores) {
                    return null;
                }
                if (take(entry)) {
                    entries.remove();
                    sendToTheBack(queues, entry.share());
                    return entry;
                }
            }
        }
        return null;
    }

    private static void sendToTheBack(Map<Executor, Queue<Entry>> queues, Executor share) {
        Queue<Entry> rest = Objects.requireNonNull(queues.remove(share));
        if (!rest.isEmpty()) {
            queues.put(share, rest);
        }
    }

    private boolean take(Entry entry) {
        if (entry.processes() > freeProcesses || !guard.tryTake(entry.seatings())) {
            return false;
        }
        freeCores -= entry.cores();
        freeProcesses -= entry.processes();
        return true;
    }
}
