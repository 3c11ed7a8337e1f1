package agon.twenty48;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * What {@code monotone} likes and dislikes in one row or column. The terms are those of nneonneo/2048-ai.
 *
 * @param empty for each free cell
 * @param pair for each two tiles that a slide would merge
 * @param disorder against the lesser of the line's rises and its falls, between ranks raised to {@code disorderPower}
 * @param bulk against each rank raised to {@code bulkPower}, which makes a merge of large tiles pay
 */
public record LineWeights(
        double empty, double pair, double disorder, double disorderPower, double bulk, double bulkPower) {

    /** From {@code agon.fit.FitMonotone} in the benchmarks. */
    static final LineWeights FITTED = new LineWeights(1000, 2028, 384, 2.08, 92.7, 2.45);

    /** The value of every packed row, lifted above zero so that any board outranks a lost one. */
    public int[] table() {
        double[] heights = powers(disorderPower);
        double[] bulks = powers(bulkPower);
        int[] table = new int[Boards.ROWS];
        for (int row = 0; row < table.length; row++) {
            table[row] = (int) Math.round(value(Boards.ranks(row), heights, bulks));
        }
        int lift = 1 - Arrays.stream(table).min().orElseThrow();
        Arrays.setAll(table, row -> table[row] + lift);
        return table;
    }

    private double value(int[] ranks, double[] heights, double[] bulks) {
        double sum = 0;
        int lastTile = 0;
        for (int rank : ranks) {
            sum += rank == 0 ? empty : (rank == lastTile ? pair : 0) - bulk * bulks[rank];
            lastTile = rank == 0 ? lastTile : rank;
        }
        double rises = 0;
        double falls = 0;
        for (int i = 1; i < ranks.length; i++) {
            double step = heights[ranks[i]] - heights[ranks[i - 1]];
            rises += Math.max(step, 0);
            falls += Math.max(-step, 0);
        }
        return sum - disorder * Math.min(rises, falls);
    }

    private static double[] powers(double exponent) {
        return IntStream.rangeClosed(0, Boards.TOP_RANK)
                .mapToDouble(rank -> StrictMath.pow(rank, exponent))
                .toArray();
    }
}
