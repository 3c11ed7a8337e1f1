package agon.tictactoe;

import agon.spec.BadInput;
import agon.spec.Numbers;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * What has been learned about each kind of {@link Star}. Each table has a column for the star of the seat to move, and
 * one for its opponent's. The file has a line for each row and then the bias, all in thousandths.
 */
final class ShapeWeights {
    /** What a star adds to the log-odds that the seat to move wins. */
    static final int VALUE = 0;

    /** What a star adds to the log-odds that its square is the best move, in a quiet position and under a threat. */
    static final int QUIET = 2;

    static final int DEFENCE = 4;
    static final int COLUMNS = 6;

    /** After the kinds come rows for where a square lies from the latest move of each seat. They hold only a policy. */
    private static final int FIRST_OFFSET = Star.KINDS.size();

    private static final int FAR = (Shape.REACH + 1) * (Shape.REACH + 1);
    private static final int ROWS = FIRST_OFFSET + FAR + 1;

    /** The bias comes last. */
    static final int BIAS = COLUMNS * ROWS;

    /** For each distance between two cells, the first index of its row. */
    private static final int[] OFFSETS = IntStream.range(0, 2 * ShapeBoard.STRIDE * ShapeBoard.STRIDE)
            .map(ShapeWeights::rowOfOffset)
            .map(row -> row * COLUMNS)
            .toArray();

    private static final String TITLE = "Agon shapes 1";
    private static final double STEPS = 1000;

    /** Keeps the sum of a board's odds within the range of a float. */
    private static final int LARGEST = 20_000;

    /** The columns of a policy hold the odds themselves, so that a search needs no exponentials. */
    private final float[] table = new float[BIAS + 1];

    ShapeWeights(List<String> lines) {
        if (lines.isEmpty() || !lines.get(0).strip().equals(TITLE)) {
            throw new BadInput("this is not a file from 'agon train shapes'");
        }
        String[] numbers =
                String.join(" ", lines.subList(1, lines.size())).strip().split("\\s+", -1);
        if (numbers.length != table.length) {
            throw new BadInput("this file has " + numbers.length + " weights, and should have " + table.length);
        }
        for (int i = 0; i < table.length; i++) {
            double weight = Numbers.integer("a weight", numbers[i], -LARGEST, LARGEST) / STEPS;
            table[i] = (float) (i % COLUMNS < QUIET ? weight : StrictMath.exp(weight));
        }
    }

    /** The lines of the file that holds these weights. */
    static List<String> lines(double[] weights) {
        return IntStream.rangeClosed(-1, ROWS)
                .mapToObj(row -> row < 0
                        ? TITLE
                        : Arrays.stream(weights, row * COLUMNS, Math.min((row + 1) * COLUMNS, weights.length))
                                .mapToObj(weight -> String.valueOf(
                                        Math.max(-LARGEST, Math.min(Math.round(weight * STEPS), LARGEST))))
                                .collect(Collectors.joining(" ")))
                .toList();
    }

    static int index(int column, int star) {
        return Star.kind(star) * COLUMNS + column;
    }

    /** {@code recent} is the cell of a recent move, or 0 if there was none. */
    static int index(int column, int cell, int recent) {
        return OFFSETS[Math.abs(cell - recent)] + column;
    }

    private static int rowOfOffset(int distance) {
        int rows = (distance + Shape.REACH) / ShapeBoard.STRIDE;
        int columns = Math.abs(distance - rows * ShapeBoard.STRIDE);
        int most = Math.max(rows, columns);
        return FIRST_OFFSET + (most > Shape.REACH ? FAR : most * (Shape.REACH + 1) + Math.min(rows, columns));
    }

    float get(int column, int star) {
        return table[index(column, star)];
    }

    float get(int column, int cell, int recent) {
        return table[index(column, cell, recent)];
    }

    float bias() {
        return table[BIAS];
    }
}
