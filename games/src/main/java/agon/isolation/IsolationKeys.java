package agon.isolation;

import agon.game.ExactKeys;
import agon.game.State;
import agon.grid.Grid;

/** The mover's square, the other's, and the free squares that either could still reach. Up to 7x7, that is one word. */
final class IsolationKeys implements ExactKeys {
    private final Region region;
    private final int squares;
    private final int placeBits;
    private final int words;

    /** With at most this many squares left, a proof takes a few dozen nodes. */
    private final int nearEnd;

    IsolationKeys(Isolation game) {
        region = new Region(game.movement());
        nearEnd = game.piece() == Piece.QUEEN ? 14 : 30;
        squares = game.grid().squares();
        placeBits = Integer.SIZE - Integer.numberOfLeadingZeros(squares);
        words = (squares + 2 * placeBits + SPARE_BITS + Long.SIZE - 1) / Long.SIZE;
    }

    @Override
    public int words() {
        return words;
    }

    @Override
    public boolean isNearEnd(long[] key) {
        return words == 1 && Long.bitCount(key[0] << -squares) <= nearEnd;
    }

    @Override
    public void write(State state, long[] key) {
        IsolationState now = (IsolationState) state;
        int own = now.place(now.seat());
        int opp = now.place(1 - now.seat());
        boolean placed = own != Grid.NONE && opp != Grid.NONE;
        if (placed) {
            region.fill(own, opp, now.freeLow(), now.freeHigh());
        }
        key[words - 1] = 0;
        key[0] = placed ? region.low : now.freeLow();
        if (squares > Long.SIZE) {
            key[1] = placed ? region.high : now.freeHigh();
        }
        long places = ((own + 1L) << placeBits) | (opp + 1L);
        key[words - 1] |= places << (Long.SIZE - SPARE_BITS - 2 * placeBits);
    }
}
