package agon.standings;

import java.util.Arrays;
import java.util.stream.IntStream;

/** One player's mean score in each round that it played. */
final class RoundScores {
    private double[] sums = new double[0];
    private int[] counts = new int[0];

    void add(int round, double score) {
        if (round >= sums.length) {
            sums = Arrays.copyOf(sums, round + round / 2 + 1);
            counts = Arrays.copyOf(counts, sums.length);
        }
        sums[round] += score;
        counts[round]++;
    }

    boolean has(int round) {
        return round < counts.length && counts[round] > 0;
    }

    double get(int round) {
        return sums[round] / counts[round];
    }

    IntStream rounds() {
        return IntStream.range(0, counts.length).filter(this::has);
    }

    double[] all() {
        return rounds().mapToDouble(this::get).toArray();
    }

    /** By how much this player outscored another, in each round that both played. */
    double[] minus(RoundScores other) {
        return rounds().filter(other::has)
                .mapToDouble(round -> get(round) - other.get(round))
                .toArray();
    }
}
