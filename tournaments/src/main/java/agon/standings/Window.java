package agon.standings;

import agon.result.Snapshot;
import java.util.Arrays;
import java.util.stream.LongStream;

/** A player's latest results on a ladder, each packed in a long, in no order. Older ones are forgotten. */
final class Window {
    /** Enough for a rating within about 35 Elo, and 32 MB for 10,000 players. */
    static final int SIZE = 400;

    private long[] results = {};
    private long added;

    void add(long result) {
        int place = (int) (added++ % SIZE);
        if (place == results.length) {
            results = Arrays.copyOf(results, Math.min(SIZE, 2 * place + 4));
        }
        results[place] = result;
    }

    void transfer(Snapshot snapshot) {
        added = snapshot.number(added);
        results = snapshot.numbers(results);
    }

    /** How many there have ever been. */
    long added() {
        return added;
    }

    /** How many times over the busier of two players has replaced its results. */
    double renewals(Window other) {
        return Math.max(0, Math.max(added, other.added) - SIZE) / (double) SIZE;
    }

    int size() {
        return (int) Math.min(added, SIZE);
    }

    long get(int index) {
        return results[index];
    }

    LongStream stream() {
        return Arrays.stream(results, 0, size());
    }
}
