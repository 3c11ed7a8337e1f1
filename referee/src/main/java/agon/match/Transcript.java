package agon.match;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What has happened in a match so far. One thread at a time adds to it, and any may read it.
 *
 * <p>The moves are packed into one buffer. As objects, those of thousands of matches in progress would all be copied
 * one by one in the garbage collector's pauses.
 */
public final class Transcript {
    // Where each field lies within the bytes of a ply.
    private static final int MOVE = 0;
    private static final int SEAT = 4;
    private static final int DEPTH = 8;
    private static final int NANOS = 12;
    private static final int VALUE = 20;
    private static final int NODES = 28;
    private static final int PLY_BYTES = 36;

    /** Hundreds of matches wait for a core, and they need no room for moves yet. */
    private static final ByteBuffer EMPTY = ByteBuffer.allocate(0);

    private final Watcher watcher;
    private volatile ByteBuffer bytes = EMPTY;
    private volatile int length;
    private volatile List<Fault> faults = List.of();

    private @Nullable MatchLog log;

    public Transcript() {
        this(Watcher.NOBODY);
    }

    /** The watcher hears of each addition. */
    public Transcript(Watcher watcher) {
        this.watcher = watcher;
    }

    public void add(Ply ply) {
        int count = length;
        int at = count * PLY_BYTES;
        if (at == bytes.capacity()) {
            bytes = ByteBuffer.allocate(Math.max(2 * at, 10 * PLY_BYTES)).put(bytes.array());
        }
        bytes.putInt(at + MOVE, ply.move())
                .putInt(at + SEAT, ply.seat())
                .putInt(at + DEPTH, ply.depth())
                .putLong(at + NANOS, ply.nanos())
                .putDouble(at + VALUE, ply.value())
                .putLong(at + NODES, ply.nodes());
        // The length is raised last, so that no reader sees half a ply.
        length = count + 1;
        watcher.moved(ply);
    }

    public void add(Fault fault) {
        faults = Stream.concat(faults.stream(), Stream.of(fault)).toList();
        watcher.forfeited(fault);
    }

    /** Adds what a seat's bot wrote while the next move was awaited. Blank text is left out. */
    public void log(int seat, String text) {
        if (!text.isBlank()) {
            LogEntry entry = new LogEntry(length, seat, text.stripTrailing());
            log = log == null ? new MatchLog() : log;
            log.add(entry);
            watcher.logged(entry);
        }
    }

    /** Only the thread that adds may read this. */
    List<LogEntry> log() {
        return log == null ? List.of() : log.entries();
    }

    /** How many moves have been played, opening and chance included. */
    public int length() {
        return length;
    }

    /** How many moves came before any player chose one. */
    public int openingLength() {
        int count = 0;
        while (count < length && ply(count).seat() == Ply.NOBODY) {
            count++;
        }
        return count;
    }

    public Ply ply(int index) {
        ByteBuffer all = bytes;
        int at = index * PLY_BYTES;
        return new Ply(
                all.getInt(at + MOVE),
                all.getInt(at + SEAT),
                all.getLong(at + NANOS),
                all.getInt(at + DEPTH),
                all.getDouble(at + VALUE),
                all.getLong(at + NODES));
    }

    /** Returns a copy of the moves, which later moves don't change. */
    public List<Ply> plies() {
        Ply[] plies = new Ply[length];
        Arrays.setAll(plies, this::ply);
        return List.of(plies);
    }

    /** Returns the faults in the order in which they happened. Later faults don't change the list. */
    public List<Fault> faults() {
        return faults;
    }
}
