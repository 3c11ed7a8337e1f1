package agon.tictactoe;

/**
 * How many marks each seat has in each line. A move changes only the lines through its square, so wins and heuristics
 * are read off without a look at the board.
 */
final class LineCounts {
    private final WinningLines lines;

    /** A line's content is its count of crosses, in this many low bits, with its count of noughts above them. */
    private final int bits;

    private final int[] contents;

    /** How many lines have each content. */
    private final int[] linesWith;

    LineCounts(WinningLines lines) {
        this.lines = lines;
        bits = Integer.SIZE - Integer.numberOfLeadingZeros(lines.k());
        contents = new int[lines.count()];
        linesWith = new int[(lines.k() + 1) << bits];
        linesWith[0] = lines.count();
    }

    /** Adds a mark, or with a {@code change} of -1 takes it away. */
    void mark(int seat, int square, int change) {
        int step = change << (seat * bits);
        for (int line : lines.through(square)) {
            int before = contents[line];
            contents[line] = before + step;
            linesWith[before]--;
            linesWith[before + step]++;
        }
    }

    /** Adds a mark, and tells whether the seat has won. */
    boolean completesLine(int seat, int square) {
        mark(seat, square, 1);
        return hasWon(seat);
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
        return (contents[line] >> (seat * bits)) & ((1 << bits) - 1);
    }

    private int openLines(int seat, int marks) {
        return linesWith[marks << (seat * bits)];
    }
}
