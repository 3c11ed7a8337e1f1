package agon.isolation;

import static java.lang.Long.bitCount;

import agon.game.Game;
import agon.game.State;
import agon.grid.Grid;

/**
 * Counts the kinds of square that decide a duel of queens, as the seat to move sees them. That seat is given its one
 * slide, and then both pieces walk. A square is <em>own</em>, <em>tied</em> or <em>opp</em> by who gets there first.
 */
public final class SquareCounter {
    public static final int COUNTS = 15;

    private final int width;
    private final long notFirstColumn;
    private final long notLastColumn;
    private final int[] counts = new int[COUNTS];

    public SquareCounter(Isolation game) {
        Grid grid = game.grid();
        width = grid.width();
        notFirstColumn = grid.where(square -> grid.column(square) > 0).low();
        notLastColumn = grid.where(square -> grid.column(square) < width - 1).low();
    }

    /** Two queens that never slip, on at most 64 squares. */
    public static boolean suits(Game game) {
        return game instanceof Isolation duel && duel.isDuel() && duel.piece() == Piece.QUEEN && !duel.movement().wide;
    }

    /** The counts, in an array that the next call overwrites. */
    public int[] take(State state) {
        IsolationState now = (IsolationState) state;
        int mover = now.seat();
        long free = now.freeLow();
        long ownMoves = now.movesLow(mover);
        long oppMoves = now.movesLow(1 - mover);
        long oppSteps = now.stepsLow(1 - mover);
        counts[0] = bitCount(now.stepsLow(mover));
        counts[1] = bitCount(oppSteps);
        counts[2] = bitCount(ownMoves);
        counts[3] = bitCount(oppMoves);
        counts[4] = bitCount(ownMoves & oppMoves);

        long own = ownMoves;
        long opp = oppSteps;
        long unseen = free & ~(own | opp);
        long gained;
        do {
            own |= around(own) & unseen;
            opp |= around(opp) & unseen;
            gained = unseen & (own | opp);
            unseen ^= gained;
        } while (gained != 0 && unseen != 0);
        long tied = own & opp;
        counts[5] = bitCount(tied);
        // How long the border is, seen from each side, and how far the opponent could slide across it.
        counts[6] = bitCount(around(own) & (opp ^ tied));
        counts[7] = bitCount(around(opp ^ tied) & own);
        counts[8] = bitCount(oppMoves & own);
        countByOpenness(free, own ^ tied, opp ^ tied);
        return counts;
    }

    private long around(long squares) {
        long row = squares | (squares & notLastColumn) << 1 | (squares & notFirstColumn) >>> 1;
        return row | row << width | row >>> width;
    }

    /**
     * Each side's squares, then those with at least three and four free neighbours. Every square's neighbours are added
     * up at once, as binary digits: along each row first, then across three rows.
     */
    private void countByOpenness(long free, long own, long opp) {
        long left = (free & notLastColumn) << 1;
        long right = (free & notFirstColumn) >>> 1;
        long besideOnes = left ^ right;
        long besideTwos = left & right;
        long rowOnes = besideOnes ^ free;
        long rowTwos = besideTwos | (besideOnes & free);
        long outerOnes = (rowOnes << width) ^ (rowOnes >>> width);
        long carry = ((rowOnes << width) & (rowOnes >>> width)) | (besideOnes & outerOnes);
        long outerTwos = rowTwos << width | rowTwos >>> width;
        long four =
                ((rowTwos << width) & (rowTwos >>> width)) | (besideTwos & carry) | (outerTwos & (besideTwos | carry));
        long three = four | ((outerTwos | besideTwos | carry) & (outerOnes ^ besideOnes));
        counts[9] = bitCount(own);
        counts[10] = bitCount(own & three);
        counts[11] = bitCount(own & four);
        counts[12] = bitCount(opp);
        counts[13] = bitCount(opp & three);
        counts[14] = bitCount(opp & four);
    }
}
