package agon.local;

import agon.match.MatchRecord;
import agon.match.Ply;
import agon.match.Referee;
import java.util.ArrayDeque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * Starts matches as cores come free. One player thinks at a time, so a match needs few. Each share's matches go in order
 * of arrival, and shares take turns, so that one with a single match doesn't wait behind another's hundreds.
 */
final class Admission {
    /** @param programsOnly if so, the match needs no thread of the arena's, since programs' readers referee it */
    record Entry(Referee referee, int cores, Executor share, boolean programsOnly) {}

    private final Map<Executor, Queue<Entry>> queues = new LinkedHashMap<>();
    private int free;

    Admission(int cores) {
        free = cores;
    }

    synchronized void enter(Entry entry) {
        queues.computeIfAbsent(entry.share(), share -> new ArrayDeque<>()).add(entry);
        admitAll();
    }

    private void start(Entry entry) {
        var unused = entry.referee().result().whenComplete((record, failure) -> leave(entry, record));
        entry.referee().start();
    }

    private void leave(Entry finished, @Nullable MatchRecord record) {
        Entry successor;
        synchronized (this) {
            free += finished.cores();
            // A reader that has just refereed a match's last move starts the next, which saves a hand-off.
            boolean staysHere = finished.programsOnly() && record != null && endedOnAMove(record);
            Entry next = peek();
            successor = staysHere && next != null && next.programsOnly() ? admit() : null;
            admitAll();
        }
        if (successor != null) {
            start(successor);
        }
    }

    private static boolean endedOnAMove(MatchRecord record) {
        return record.faults().isEmpty() && record.plies().stream().anyMatch(ply -> ply.seat() != Ply.NOBODY);
    }

    private void admitAll() {
        for (Entry next = admit(); next != null; next = admit()) {
            Entry entry = next;
            entry.share().execute(() -> start(entry));
        }
    }

    private @Nullable Entry peek() {
        return queues.isEmpty() ? null : queues.values().iterator().next().peek();
    }

    private @Nullable Entry admit() {
        Entry next = peek();
        if (next == null || next.cores() > free) {
            return null;
        }
        free -= next.cores();
        Queue<Entry> rest = Objects.requireNonNull(queues.remove(next.share()));
        rest.remove();
        if (!rest.isEmpty()) {
            queues.put(next.share(), rest);
        }
        return next;
    }
}
