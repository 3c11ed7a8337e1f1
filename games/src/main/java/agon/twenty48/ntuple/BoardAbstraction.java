package agon.twenty48.ntuple;

import static agon.twenty48.Boards.ROWS;
import static agon.twenty48.Boards.TOP_RANK;
import static agon.twenty48.Boards.row;

import agon.twenty48.Boards;
import agon.twenty48.Downgrade;
import java.util.Arrays;

/**
 * What a network is shown of a board. A large tile that can't merge for a long while is only a wall, and its face makes
 * no difference to the play around it. So such tiles are renumbered from the top down, and what was learned beside a
 * 1024 serves beside a 16384 too. The real faces go into one more number, the stage.
 */
final class BoardAbstraction {
    /** The rank of 256, from which a tile counts as large. With 128 or 1024, the network learned more slowly. */
    private static final int LARGE = 8;

    /** A set of large ranks takes a byte. */
    private static final int SETS = 1 << Byte.SIZE;

    /** A stage holds the sum of the small tiles, rounded down to a multiple of this. */
    private static final int STEP = 64;

    private static final int STEPS = 512;

    static final int STAGES = SETS * STEPS;

    /** For each row, its set of large ranks, and above that the sum of its faces. */
    private static final int[] CONTENTS = new int[ROWS];

    /** For each set of large ranks, what each pair of cells is shown as. */
    private static final byte[] SHOWN = new byte[SETS << Byte.SIZE];

    static {
        Arrays.setAll(CONTENTS, BoardAbstraction::contents);
        for (int i = 0; i < SHOWN.length; i++) {
            int ranks = (i >> Byte.SIZE) << LARGE;
            SHOWN[i] = (byte) (shown(Boards.rank(i, 0), ranks) | shown(Boards.rank(i, 1), ranks) << 4);
        }
    }

    private BoardAbstraction() {}

    /** Builds the tables now, so that no search spends its time for a move on them. */
    static void prepare() {
        stage(0);
    }

    /** Training seldom gets past 16384, so a board with a larger tile is downgraded to one that it knows. */
    static long known(long board) {
        return Boards.empty(~board) == 0
                ? board
                : Downgrade.of(board, TOP_RANK - 1).apply(board);
    }

    /** Which large tiles there are, and how far the rest have come towards the next. */
    static int stage(long board) {
        int set = 0;
        int sum = 0;
        for (int index = 0; index < Boards.SIDE; index++) {
            set |= CONTENTS[row(board, index)];
            sum += CONTENTS[row(board, index)] >> Byte.SIZE;
        }
        set &= SETS - 1;
        return set * STEPS + Math.min((sum - (set << LARGE)) / STEP, STEPS - 1);
    }

    /** How many large tiles a stage has once all that can merge have. No choice of slides changes it. */
    static int walls(int stage) {
        return Integer.bitCount(stage / STEPS + ((stage % STEPS * STEP) >> LARGE));
    }

    static long renumbered(long board, int stage) {
        int table = (stage / STEPS) << Byte.SIZE;
        long shown = 0;
        for (int shift = 0; shift < Long.SIZE; shift += Byte.SIZE) {
            shown |= (SHOWN[table + ((int) (board >>> shift) & 0xFF)] & 0xFFL) << shift;
        }
        return shown;
    }

    /** A 256 keeps its face, since the small tiles are making its twin. */
    private static int shown(int rank, int ranks) {
        return rank <= LARGE ? rank : TOP_RANK - Integer.bitCount(ranks >> (rank + 1));
    }

    private static int contents(int row) {
        int faces = 0;
        int sum = 0;
        for (int rank : Boards.ranks(row)) {
            faces |= 1 << rank;
            sum += (1 << rank) & ~1;
        }
        return sum << Byte.SIZE | faces >> LARGE;
    }
}
