package agon.twenty48;

import static agon.twenty48.Boards.CELLS;

/**
 * Shows a late board as an earlier one (Guei, Chen and Wu, 2022). Halving every tile above a missing one keeps equal
 * tiles equal and all in order, and leaves the same work to do in the same free cells.
 *
 * @param gaps the set of missing ranks to close up
 */
public record Downgrade(int gaps) {
    public static final Downgrade NONE = new Downgrade(0);

    private static final long EVEN_CELLS = 0x0101_0101_0101_0101L;
    private static final long EVEN_RANKS = 0xF * EVEN_CELLS;

    /** Closes the highest gaps among a set of ranks, until none is above {@code top} or no gap is left. */
    private static Downgrade closing(int ranks, int top) {
        int highest = Integer.highestOneBit(ranks);
        int missing = ~ranks & (highest - 1) & ~1;
        int gaps = 0;
        for (; highest > 1 << top && gaps != missing; highest >>= 1) {
            gaps |= Integer.highestOneBit(missing ^ gaps);
        }
        return new Downgrade(gaps);
    }

    /** The downgrade that takes a packed board down to rank {@code top}. It also applies to the boards that follow. */
    public static Downgrade of(long board, int top) {
        int ranks = 1;
        for (int cell = 0; cell < CELLS; cell++) {
            ranks |= 1 << Boards.rank(board, cell);
        }
        return closing(ranks, top);
    }

    /** Packs a position whose tiles go past 32768. */
    static long pack(Twenty48State state) {
        int ranks = 1;
        for (int cell = 0; cell < CELLS; cell++) {
            ranks |= 1 << state.rank(cell);
        }
        int gaps = closing(ranks, Boards.TOP_RANK).gaps;
        long board = 0;
        for (int cell = 0; cell < CELLS; cell++) {
            int rank = state.rank(cell) - Integer.bitCount(gaps & ((1 << state.rank(cell)) - 1));
            board |= (long) Math.min(rank, Boards.TOP_RANK) << (4 * cell);
        }
        return board;
    }

    public long apply(long board) {
        long lowered = board;
        for (int rest = gaps; rest != 0; rest &= rest - 1) {
            lowered -= above(board, Integer.numberOfTrailingZeros(rest));
        }
        return lowered;
    }

    /** The set of cells with a higher rank. Adding to even and odd cells apart leaves room for the carries. */
    private static long above(long board, int rank) {
        long lift = EVEN_CELLS * (Boards.TOP_RANK - rank);
        long even = ((board & EVEN_RANKS) + lift) >>> 4;
        long odd = ((board >>> 4) & EVEN_RANKS) + lift;
        return (even & EVEN_CELLS) | (odd & (EVEN_CELLS << 4));
    }
}
