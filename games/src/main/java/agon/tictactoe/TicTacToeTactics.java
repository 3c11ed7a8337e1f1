package agon.tictactoe;

import agon.game.ExactKeys;
import agon.game.State;
import agon.game.Tactics;

/** Move ordering by the lines that a square serves, and keys that are simply the marks. */
record TicTacToeTactics(Lines lines, int squares) implements Tactics, ExactKeys {
    @Override
    public boolean allows(State state, int move) {
        return ((TicTacToeState) state).mark(move) == '.';
    }

    @Override
    public int promise(State state, int move) {
        return lines.promise((TicTacToeState) state, move);
    }

    @Override
    public int words() {
        return 2 * squares + SPARE_BITS <= Long.SIZE ? 1 : squares + SPARE_BITS <= Long.SIZE ? 2 : 5;
    }

    @Override
    public void write(State state, long[] key) {
        TicTacToeState now = (TicTacToeState) state;
        int own = now.seat();
        if (words() == 1) {
            key[0] = (now.low(own) << squares) | now.low(1 - own);
            return;
        }
        key[0] = now.low(own);
        key[1] = now.low(1 - own);
        if (words() > 2) {
            key[2] = now.high(own);
            key[3] = now.high(1 - own);
            key[4] = 0;
        }
    }
}
