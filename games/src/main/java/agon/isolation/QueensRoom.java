package agon.isolation;

import agon.game.Evaluator;
import agon.game.State;
import agon.grid.Grid;

/**
 * {@link Room} for two queens on a board of one word, where the champion spends most of its time. Both territories
 * spread in one loop, which the processor overlaps, and that is worth about a sixth more nodes.
 */
final class QueensRoom implements Evaluator {
    private final int width;
    private final long notFirstColumn;
    private final long notLastColumn;

    QueensRoom(Grid grid) {
        width = grid.width();
        notFirstColumn = grid.where(square -> grid.column(square) > 0).low();
        notLastColumn =
                grid.where(square -> grid.column(square) < grid.width() - 1).low();
    }

    @Override
    public double value(State state, int seat) {
        IsolationState now = (IsolationState) state;
        long free = now.freeLow();
        long ownWalk = now.stepsLow(seat);
        long oppWalk = now.stepsLow(1 - seat);
        long ownDash = now.movesLow(seat);
        long oppDash = now.movesLow(1 - seat);
        long unwalked = free & ~(ownWalk | oppWalk);
        long undashed = free & ~(ownDash | oppDash);
        long gained;
        do {
            ownWalk |= around(ownWalk) & unwalked;
            oppWalk |= around(oppWalk) & unwalked;
            ownDash |= around(ownDash) & undashed;
            oppDash |= around(oppDash) & undashed;
            gained = (unwalked & (ownWalk | oppWalk)) | (undashed & (ownDash | oppDash));
            unwalked &= ~(ownWalk | oppWalk);
            undashed &= ~(ownDash | oppDash);
        } while (gained != 0 && (unwalked | undashed) != 0);
        long tied = ownWalk & oppWalk;
        long ours = state.seat() == seat ? tied : 0;
        int dashLead = Long.bitCount(ownDash) - Long.bitCount(oppDash);
        return lead(free, (ownWalk ^ tied) | ours, oppWalk ^ ours) + Room.DASH_WEIGHT * dashLead;
    }

    private long around(long squares) {
        long row = squares | (squares & notLastColumn) << 1 | (squares & notFirstColumn) >>> 1;
        return row | row << width | row >>> width;
    }

    /** Adds up every square's neighbours at once, as binary digits: along each row first, then across three rows. */
    private int lead(long free, long own, long opp) {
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
        return Room.lead(own, opp, three, four);
    }
}
