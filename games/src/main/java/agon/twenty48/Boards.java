package agon.twenty48;

/**
 * Boards packed into a long, four bits a cell, with cell 0 lowest. A row is then 16 bits, and is slid by looking it up.
 *
 * <p>Four bits end at 32768, so two of those merge into another 32768 here. {@link Twenty48State} holds the exact
 * rules, and uses these only where they agree.
 */
public final class Boards {
    public static final int UP = 0;
    public static final int DOWN = 1;
    public static final int LEFT = 2;
    public static final int RIGHT = 3;
    public static final int DIRECTIONS = 4;

    public static final int SIDE = 4;
    public static final int CELLS = 16;
    public static final int TOP_RANK = 15;

    /** How many different rows there are. */
    public static final int ROWS = 1 << 16;

    /** The lowest bit of every cell. A set of cells is a subset of these bits. */
    public static final long EVERY_CELL = 0x1111_1111_1111_1111L;

    /** The tables have a class of their own, so that they are built only when a board is first slid. */
    private static final class Tables {
        /**
         * For each row, slid left and then right: the new row in the low half, and above it a quarter of the points.
         */
        static final int[] SLID = new int[2 * ROWS];

        static {
            for (int row = 0; row < ROWS; row++) {
                add(row);
            }
        }

        private static void add(int row) {
            int[] line = ranks(row);
            int points = (slideLine(line) / 4) << 16;
            int slid = 0;
            for (int i = 0; i < SIDE; i++) {
                slid |= Math.min(line[i], TOP_RANK) << (4 * i);
            }
            SLID[2 * row] = points | slid;
            SLID[2 * (int) mirror(row) + 1] = points | (int) mirror(slid);
        }
    }

    private Boards() {}

    /** Builds the tables now, so that no search spends its time for a move on them. */
    public static void prepare() {
        slide(0, LEFT);
    }

    public static int rank(long board, int cell) {
        return (int) (board >>> (4 * cell)) & 0xF;
    }

    public static int row(long board, int index) {
        return (int) ((board >>> (16 * index)) & 0xFFFF);
    }

    /** The index of a row in a table that has two entries for each. It takes fewer steps than doubling {@link #row}. */
    static int twiceRow(long board, int index) {
        return (int) (Long.rotateRight(board, 16 * index - 1) & 0x1_FFFE);
    }

    /** The sum of the numbers on a board's tiles. No slide changes it. */
    public static int sum(long board) {
        int sum = 0;
        for (int cell = 0; cell < CELLS; cell++) {
            sum += (1 << rank(board, cell)) & ~1;
        }
        return sum;
    }

    /** The direction of the slide that turns one board into the other. There must be one. */
    public static int direction(long before, long after) {
        int direction = 0;
        while (slide(before, direction) != after) {
            direction++;
        }
        return direction;
    }

    /** A row's ranks from left to right. */
    public static int[] ranks(int row) {
        return new int[] {rank(row, 0), rank(row, 1), rank(row, 2), rank(row, 3)};
    }

    /**
     * The rule of a slide, from which every table is generated: ranks move towards index 0, in place, and a tile merges
     * at most once.
     *
     * @return the points gained
     */
    static int slideLine(int[] line) {
        int points = 0;
        int filled = 0;
        boolean mayMerge = false;
        for (int i = 0; i < line.length; i++) {
            int rank = line[i];
            if (rank == 0) {
                continue;
            }
            line[i] = 0;
            if (mayMerge && line[filled - 1] == rank) {
                line[filled - 1]++;
                points += 2 << rank;
                mayMerge = false;
            } else {
                line[filled++] = rank;
                mayMerge = true;
            }
        }
        return points;
    }

    /** The board after a slide and before the spawn. It is unchanged if the slide is illegal. */
    public static long slide(long board, int direction) {
        return direction < LEFT ? transpose(slideRows(transpose(board), direction)) : slideRows(board, direction);
    }

    /** Writes the board after each legal slide, starting at {@code from}, and returns the index after the last. */
    public static int listSlides(long board, long[] out, int from) {
        long columns = transpose(board);
        int end = listIfMoved(transpose(slideRows(columns, UP)), board, out, from);
        end = listIfMoved(transpose(slideRows(columns, DOWN)), board, out, end);
        end = listIfMoved(slideRows(board, LEFT), board, out, end);
        return listIfMoved(slideRows(board, RIGHT), board, out, end);
    }

    /** An illegal slide is written too, and then overwritten. A branch would be mispredicted too often. */
    static int listIfMoved(long slid, long board, long[] out, int end) {
        out[end] = slid;
        long change = slid ^ board;
        return end + (int) ((change | -change) >>> 63);
    }

    /** What a slide gains. */
    public static int points(long board, int direction) {
        long rows = direction < LEFT ? transpose(board) : board;
        int quarters = (lookUp(rows, 0, direction) >>> 16)
                + (lookUp(rows, 1, direction) >>> 16)
                + (lookUp(rows, 2, direction) >>> 16)
                + (lookUp(rows, 3, direction) >>> 16);
        return 4 * quarters;
    }

    /** The set of cells that hold 0. */
    public static long empty(long board) {
        long any = board | board >>> 2;
        return ~(any | any >>> 1) & EVERY_CELL;
    }

    /** Swaps rows with columns: first the cells within each 2x2 block, then the blocks. */
    public static long transpose(long board) {
        return swap(swap(board, 0x0000_F0F0_0000_F0F0L, 12), 0x0000_0000_FF00_FF00L, 24);
    }

    /** Swaps left with right. */
    public static long mirror(long board) {
        return swap(swap(board, 0x0F0F_0F0F_0F0F_0F0FL, 4), 0x00FF_00FF_00FF_00FFL, 8);
    }

    /** Swaps top with bottom. */
    public static long flip(long board) {
        return Long.rotateLeft(swap(board, 0x0000_FFFF_0000_FFFFL, 16), 32);
    }

    /** Exchanges the bits under {@code mask} with those {@code distance} above them. */
    private static long swap(long bits, long mask, int distance) {
        long differing = (bits ^ bits >>> distance) & mask;
        return bits ^ differing ^ differing << distance;
    }

    private static long slideRows(long rows, int direction) {
        return (char) lookUp(rows, 0, direction)
                | (long) (char) lookUp(rows, 1, direction) << 16
                | (long) (char) lookUp(rows, 2, direction) << 32
                | (long) lookUp(rows, 3, direction) << 48;
    }

    private static int lookUp(long rows, int index, int direction) {
        return Tables.SLID[twiceRow(rows, index) + (direction & 1)];
    }
}
