package agon.connect4;

import agon.game.ExactKeys;
import agon.game.State;

/**
 * For each seat, the empty cells and its discs that could still be part of a line. Whose the other discs are no longer
 * matters, so positions that differ only in those share a key.
 */
record ConnectFourKeys(Rack rack) implements ExactKeys {
    /** In empty cells. This made proofs on 7x6 a third quicker, and 16 a quarter. */
    private static final int NEAR_END = 20;

    @Override
    public int words() {
        return rack.cells() >>> (Long.SIZE - SPARE_BITS) == 0 ? 2 : 3;
    }

    @Override
    public void write(State state, long[] key) {
        ConnectFourState now = (ConnectFourState) state;
        key[words() - 1] = 0;
        key[0] = now.empty() | rack.onLines(now.own() | now.empty());
        key[1] = now.empty() | rack.onLines(now.opponents() | now.empty());
    }

    @Override
    public boolean isNearEnd(long[] key) {
        return Long.bitCount(key[0] & key[1]) <= NEAR_END;
    }
}
