package agon.standings;

import java.util.List;

/** How each player did against each other one, with rows and columns in the order of the ranking. */
public final class Crosstable {
    /** Beyond this many players a crosstable would be megabytes that nobody reads. */
    static final int MAX_PLAYERS = 500;

    /** What the row's player took from the column's: 1 for finishing ahead of it, and ½ for finishing level. */
    public final double[][] points;

    public final int[][] played;

    private final int[] rows;

    Crosstable(List<Integer> order) {
        points = new double[order.size()][order.size()];
        played = new int[order.size()][order.size()];
        rows = new int[order.size()];
        for (int row = 0; row < order.size(); row++) {
            rows[order.get(row)] = row;
        }
    }

    void add(int one, int other, int meetings, double pointsOfOne) {
        points[rows[one]][rows[other]] += pointsOfOne;
        points[rows[other]][rows[one]] += meetings - pointsOfOne;
        played[rows[one]][rows[other]] += meetings;
        played[rows[other]][rows[one]] += meetings;
    }

    /** 1, ½ or 0, as the first score is above, level with or below the second. */
    static double duel(double score, double other) {
        return (1 + Math.signum(score - other)) / 2;
    }
}
