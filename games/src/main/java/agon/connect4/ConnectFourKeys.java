package agon.connect4;

import agon.game.ExactKeys;
import agon.game.State;

/**
 * The heights of the columns, and the discs that could still be part of a line. Whose the other discs are no longer
 * matters, so positions that differ only in those share a key.
 */
record ConnectFourKeys(Rack rack) implements ExactKeys {
    @Override
    public int words() {
        return rack.cells() >>> (Long.SIZE - SPARE_BITS) == 0 ? 2 : 3;
    }

    @Override
    public void write(State state, long[] key) {
        ConnectFourState now = (ConnectFourState) state;
        key[words() - 1] = 0;
        key[0] = (now.own() & rack.onLines(now.own() | now.empty())) | (now.taken() + rack.row(0));
        key[1] = now.opponents() & rack.onLines(now.opponents() | now.empty());
    }
}
