package agon.match;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The log of one match. A seat that writes too much loses its oldest entries, since the last explain how it ended. */
public final class MatchLog {
    /** The most characters that one seat keeps. */
    public static final int SEAT_LIMIT = 256 * 1024;

    /** An entry counts as this many characters more than it has, so that tiny ones can't fill the memory. */
    private static final int ENTRY_COST = 16;

    private static final class SeatLog {
        final Deque<LogEntry> entries = new ArrayDeque<>();
        int size;
    }

    private final Map<Integer, SeatLog> seats = new TreeMap<>();

    /** Joins an entry to the seat's last one if both are for the same move. */
    public void add(LogEntry entry) {
        SeatLog log = seats.computeIfAbsent(entry.seat(), first -> new SeatLog());
        String text = entry.text();
        if (!log.entries.isEmpty() && log.entries.getLast().ply() == entry.ply()) {
            LogEntry earlier = log.entries.removeLast();
            log.size -= cost(earlier);
            text = earlier.text() + "\n" + text;
        }
        log.entries.addLast(new LogEntry(entry.ply(), entry.seat(), text));
        log.size += cost(log.entries.getLast());
        while (log.size > SEAT_LIMIT) {
            log.size -= cost(log.entries.removeFirst());
        }
    }

    /** In the order of the moves. */
    public List<LogEntry> entries() {
        return seats.values().stream()
                .flatMap(log -> log.entries.stream())
                .sorted(Comparator.comparingInt(LogEntry::ply))
                .toList();
    }

    private static int cost(LogEntry entry) {
        return ENTRY_COST + entry.text().length();
    }
}
