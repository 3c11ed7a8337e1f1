package agon.twenty48.ntuple;

import agon.twenty48.Boards;

/**
 * The shape of a network: the four 6-tuples of Yeh et al. (2016), each laid on all eight views of a board's {@link
 * BoardAbstraction}. The ranks under a tuple are the index of its weight. One more weight belongs to the board's stage.
 *
 * <pre>
 * x x x x    . . . .    x x x .    . . . .
 * x x . .    x x x x    x x x .    x x x .
 * . . . .    x x . .    . . . .    x x x .
 * . . . .    . . . .    . . . .    . . . .
 * </pre>
 */
final class TileTuples {
    private static final int TUPLES = 4;
    private static final int VIEWS = 8;
    private static final int PER_TUPLE = 1 << 24;

    static final int WEIGHTS = TUPLES * PER_TUPLE + BoardAbstraction.STAGES;

    /** How many weights one board looks up. */
    static final int PER_BOARD = TUPLES * VIEWS + 1;

    private TileTuples() {}

    /**
     * Writes a board's indices from {@code from} on. Most lookups miss the processor's caches, and it overlaps more of
     * those waits when they come in a tight loop of their own.
     */
    static void indices(long board, int[] out, int from) {
        long known = BoardAbstraction.known(board);
        int stage = BoardAbstraction.stage(known);
        long shown = BoardAbstraction.renumbered(known, stage);
        long transposed = Boards.transpose(shown);
        viewAndItsFlip(shown, out, from);
        viewAndItsFlip(Boards.mirror(shown), out, from + 2 * TUPLES);
        viewAndItsFlip(transposed, out, from + 4 * TUPLES);
        viewAndItsFlip(Boards.mirror(transposed), out, from + 6 * TUPLES);
        out[from + PER_BOARD - 1] = TUPLES * PER_TUPLE + stage;
    }

    private static void viewAndItsFlip(long view, int[] out, int from) {
        oneView(view, out, from);
        oneView(Boards.flip(view), out, from + TUPLES);
    }

    private static void oneView(long view, int[] out, int from) {
        int outer = (int) view;
        int inner = (int) (view >>> 16);
        out[from] = axe(outer);
        out[from + 1] = axe(inner) + PER_TUPLE;
        out[from + 2] = box(outer) + 2 * PER_TUPLE;
        out[from + 3] = box(inner) + 3 * PER_TUPLE;
    }

    private static int axe(int twoRows) {
        return twoRows & 0xFF_FFFF;
    }

    private static int box(int twoRows) {
        return (twoRows & 0xFFF) | ((twoRows >>> 4) & 0xFF_F000);
    }
}
