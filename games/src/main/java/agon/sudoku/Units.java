package agon.sudoku;

/** The 27 groups of cells that each hold every digit once: nine rows, then nine columns, then nine boxes. */
final class Units {
    static final int SIDE = 9;
    static final int CELLS = SIDE * SIDE;
    static final int COUNT = 3 * SIDE;
    static final int ALL_DIGITS = (1 << SIDE) - 1;

    private Units() {}

    static int row(int cell) {
        return cell / SIDE;
    }

    static int column(int cell) {
        return SIDE + cell % SIDE;
    }

    static int box(int cell) {
        return 2 * SIDE + cell / 27 * 3 + cell % SIDE / 3;
    }

    /** One of a unit's nine cells. */
    static int cell(int unit, int index) {
        int number = unit % SIDE;
        return switch (unit / SIDE) {
            case 0 -> number * SIDE + index;
            case 1 -> index * SIDE + number;
            default -> (number / 3 * 3 + index / 3) * SIDE + number % 3 * 3 + index % 3;
        };
    }

    /** Whether two different cells share a unit. */
    static boolean arePeers(int a, int b) {
        return a != b && (row(a) == row(b) || column(a) == column(b) || box(a) == box(b));
    }
}
