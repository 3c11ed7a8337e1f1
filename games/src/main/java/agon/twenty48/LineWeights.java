package agon.twenty48;

import agon.spec.BadInput;
import agon.spec.Numbers;
import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * What {@code monotone} rewards and penalises in one row or column. The terms are those of nneonneo/2048-ai.
 *
 * @param empty for each free cell
 * @param pair for each two tiles that a slide would merge
 * @param disorder against the lesser of the line's rises and its falls, between ranks raised to {@code disorderPower}
 * @param bulk against each rank raised to {@code bulkPower}, which makes a merge of large tiles pay
 */
record LineWeights(double empty, double pair, double disorder, double disorderPower, double bulk, double bulkPower) {

    /** Fitted by playing at depth 2. docs/2048.md has the command that fits them again. */
    static final LineWeights FITTED = new LineWeights(1000, 2028, 384, 2.08, 92.7, 2.45);

    /** Reads all but {@code empty}, joined by {@code +}. Only ratios matter, so that one stays as it is. */
    static LineWeights parse(String text) {
        String[] words = text.split("\\+", -1);
        if (words.length != 5) {
            throw new BadInput(BadInput.quote(text) + " should be five numbers joined by +, such as " + FITTED);
        }
        // Within these ranges, the eight lines of a board add up to less than the largest int.
        return new LineWeights(
                FITTED.empty,
                Numbers.decimal(words[0], 0, 100_000),
                Numbers.decimal(words[1], 0, 1000),
                Numbers.decimal(words[2], 1, 3.8),
                Numbers.decimal(words[3], 0, 1000),
                Numbers.decimal(words[4], 1, 3.8));
    }

    @Override
    public String toString() {
        return DoubleStream.of(pair, disorder, disorderPower, bulk, bulkPower)
                .mapToObj(Numbers::plain)
                .collect(Collectors.joining("+"));
    }

    /** The value of every packed row, lifted above zero so that any board outranks a lost one. */
    int[] table() {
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
