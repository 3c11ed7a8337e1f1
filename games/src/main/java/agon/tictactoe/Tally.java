package agon.tictactoe;

/**
 * How many marks each seat has in each line. A move changes only the lines through its square, so wins and heuristics
 * are read off without a look at the board.
 */
final class Tally {
    private final Lines lines;

    /** A line's filling has its crosses in so many low bits, and its noughts above. */
    private final int bits;

    private final int[] fillings;

    /** How many lines have each filling. */
    private final int[] linesWith;

    Tally(Lines lines) {
        this.lines = lines;
        bits = Integer.SIZE - Integer.numberOfLeadingZeros(lines.k());
        fillings = new int[lines.count()];
        linesWith = new int[(lines.k() + 1) << bits];
        linesWith[0] = lines.count();
    }

    /** Adds a mark, or with a {@code change} of -1 takes it away. */
    void mark(int seat, int square, int change) {
        int step = change << (seat * bits);
        for (int line : lines.through(square)) {
            linesWith[fillings[line]]--;
            fillings[line] += step;
            linesWith[fillings[line]]++;
        }
    }

    boolean hasWon(int seat) {
        return openLines(seat, lines.k()) > 0;
    }

    /** Sums, over the lines that the opponent has not spoilt, the weight of how many marks a seat has in each. */
    double weigh(int seat, double[] weightByMarks) {
        double sum = 0;
        for (int marks = 0; marks <= lines.k(); marks++) {
            sum += openLines(seat, marks) * weightByMarks[marks];
        }
        return sum;
    }

    int marks(int seat, int line) {
        return (fillings[line] >> (seat * bits)) & ((1 << bits) - 1);
    }

    private int openLines(int seat, int marks) {
        return linesWith[marks << (seat * bits)];
    }
}
