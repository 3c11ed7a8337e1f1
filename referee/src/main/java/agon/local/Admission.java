package agon.local;

import agon.local.RelayGuard.Seating;
import agon.match.MatchRecord;
import agon.match.Ply;
import agon.match.Referee;
import java.util.ArrayDeque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * Starts matches as there is room for them, and as the {@link RelayGuard} allows. Each share's matches go in about the
 * order of arrival, and shares take turns, so that one with a single match doesn't wait behind another's hundreds.
 */
final class Admission {
    /**
     * A match that waits to start.
     *
     * @param cores how many cores it keeps to itself, which is 0 if its players take one move by move
     * @param programs the names of its players that are programs
     * @param programsOnly if so, the match needs no thread of the arena's, since programs' readers referee it
     */
    record Entry(
            Referee referee,
            int cores,
            List<String> programs,
            List<Seating> seatings,
            Executor share,
            boolean programsOnly) {
        /** How many programs it keeps alive besides those that have a core. */
        int processes() {
            return cores == 0 ? programs.size() : 0;
        }
    }

    /** Enough for a class that all play one program at once, and few enough to fit in memory. */
    static final int MOST_PROCESSES = 64;

    private final RelayGuard guard = new RelayGuard();
    private final ProgramDemand demand = new ProgramDemand();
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
        if (entry.cores() == 0 && isAllowed(entry)) {
            take(entry);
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
            demand.add(finished.programs(), -1);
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
        if (record != null && record.faults().isEmpty()) {
            for (Ply ply : record.plies()) {
                if (ply.seat() != Ply.NOBODY) {
                    return true;
                }
            }
        }
        return false;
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
            Entry entry = choose(queue);
            if (entry == null) {
                continue;
            } else if (entry.cores() > freeCores) {
                return null;
            }
            take(entry);
            queue.remove(entry);
            sendToTheBack(queues, entry.share());
            return entry;
        }
        return null;
    }

    /**
     * The first match that is allowed to start or that waits for cores. One that needs a further process of a busy program
     * lets others go first, because in a large field that process would crowd out one that is about to be needed.
     */
    private @Nullable Entry choose(Queue<Entry> queue) {
        Entry secondBest = null;
        for (Entry entry : queue) {
            if (entry.cores() > freeCores) {
                return secondBest == null ? entry : secondBest;
            } else if (!isAllowed(entry)) {
                continue;
            } else if (!demand.wouldGrow(entry.programs())) {
                return entry;
            }
            secondBest = secondBest == null ? entry : secondBest;
        }
        return secondBest;
    }

    private static void sendToTheBack(Map<Executor, Queue<Entry>> queues, Executor share) {
        Queue<Entry> rest = Objects.requireNonNull(queues.remove(share));
        if (!rest.isEmpty()) {
            queues.put(share, rest);
        }
    }

    private boolean isAllowed(Entry entry) {
        return entry.processes() <= freeProcesses && guard.allows(entry.seatings());
    }

    private void take(Entry entry) {
        guard.take(entry.seatings());
        demand.add(entry.programs(), 1);
        freeCores -= entry.cores();
        freeProcesses -= entry.processes();
    }
}
