package agon.tictactoe;

import agon.spec.BadInput;
import agon.spec.Numbers;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * What has been learned about each kind of {@link Star}. Each table has a column for the star of the seat to move, and
 * one for its opponent's. The file has a line for each kind and then the bias, all in thousandths.
 */
final class ShapeWeights {
    /** What a star adds to the log-odds that the seat to move wins. */
    static final int VALUE = 0;

    /** What a star adds to the log-odds that its square is the best move, in a quiet position and under a threat. */
    static final int QUIET = 2;

    static final int DEFENCE = 4;
    static final int COLUMNS = 6;

    /** The bias comes after the kinds. */
    static final int BIAS = COLUMNS * Star.KINDS.size();

    /** Weights are kept in thousandths. */
    static final double STEPS = 1000;

    private static final String TITLE = "Agon shapes 1";

    /** Keeps the sum of a board's odds within the range of a float, and a value within that of a short. */
    private static final int LARGEST = 30_000;

    /** The columns of a policy hold the odds themselves, so that a search needs no exponentials. */
    private final float[] table = new float[BIAS + 1];

    /**
     * For each star, its two values in thousandths: for the seat to move in the low half, and for its opponent in the
     * high half. A search reads them so often that it pays not to look up the kind first.
     */
    private final int[] values = new int[1 << Character.SIZE];

    ShapeWeights(List<String> lines) {
        if (lines.isEmpty() || !lines.get(0).strip().equals(TITLE)) {
            throw new BadInput("this is not a file from 'agon train --eval shapes'");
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
        Arrays.setAll(values, star -> (char) thousandths(VALUE, star) | (thousandths(VALUE + 1, star) << Short.SIZE));
    }

    /** The lines of the file that holds these weights. */
    static List<String> lines(double[] weights) {
        return IntStream.rangeClosed(-1, Star.KINDS.size())
                .mapToObj(kind -> kind < 0
                        ? TITLE
                        : Arrays.stream(weights, kind * COLUMNS, Math.min((kind + 1) * COLUMNS, weights.length))
                                .mapToObj(weight -> String.valueOf(
                                        Math.max(-LARGEST, Math.min(Math.round(weight * STEPS), LARGEST))))
                                .collect(Collectors.joining(" ")))
                .toList();
    }

    static int index(int column, int star) {
        return Star.kind(star) * COLUMNS + column;
    }

    float get(int column, int star) {
        return table[index(column, star)];
    }

    float bias() {
        return table[BIAS];
    }

    /** What the two stars on a square add to the log-odds that the seat to move wins, in thousandths. */
    int value(int moversStar, int opponentsStar) {
        return (short) values[moversStar] + (values[opponentsStar] >> Short.SIZE);
    }

    private int thousandths(int column, int star) {
        return (int) Math.round(get(column, star) * STEPS);
    }
}
