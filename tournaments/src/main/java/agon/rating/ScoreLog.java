package agon.rating;

import java.util.Arrays;
import java.util.stream.IntStream;

/** One player's scores in one role. They are kept in arrays, so that millions fit in memory. */
public final class ScoreLog {
    private int[] rounds = {};
    private int[] opponents = {};
    private long[] lines = {};
    private double[] scores = {};
    private int size;

    /**
     * Adds one match.
     *
     * @param round from 0; matches of one round may share their luck
     * @param opponent a number from 0 for whoever had the other seats
     * @param line equal for matches that were alike in opponents, opening and moves
     */
    public void add(int round, int opponent, long line, double score) {
        if (size == scores.length) {
            scores = Arrays.copyOf(scores, size + size / 2 + 2);
            rounds = Arrays.copyOf(rounds, scores.length);
            opponents = Arrays.copyOf(opponents, scores.length);
            lines = Arrays.copyOf(lines, scores.length);
        }
        rounds[size] = round;
        opponents[size] = opponent;
        lines[size] = line;
        scores[size++] = score;
    }

    public int size() {
        return size;
    }

    public int round(int match) {
        return rounds[match];
    }

    public double score(int match) {
        return scores[match];
    }

    public void setScore(int match, double score) {
        scores[match] = score;
    }

    int opponent(int match) {
        return opponents[match];
    }

    /** For each match, the earliest round in which exactly that match was played. A repeat is no new evidence. */
    int[] firstRounds() {
        long[] sorted = Arrays.copyOf(lines, size);
        Arrays.sort(sorted);
        if (IntStream.range(1, size).allMatch(i -> sorted[i] != sorted[i - 1])) {
            return Arrays.copyOf(rounds, size);
        }
        // A binary search finds the same place for equal lines.
        int[] places = IntStream.range(0, size)
                .map(match -> Arrays.binarySearch(sorted, lines[match]))
                .toArray();
        int[] earliest = new int[size];
        Arrays.fill(earliest, Integer.MAX_VALUE);
        for (int match = 0; match < size; match++) {
            earliest[places[match]] = Math.min(earliest[places[match]], rounds[match]);
        }
        return Arrays.stream(places).map(place -> earliest[place]).toArray();
    }
}
