package agon.tictactoe;

import agon.game.ExactKeys;
import agon.game.State;
import agon.game.Tactics;

/** Move ordering by the lines that a square serves, and keys that are simply the marks. */
record TicTacToeTactics(WinningLines lines, int squares) implements Tactics, ExactKeys {
    private static final int WINS = 1000;
    private static final int SAVES = 300;

    @Override
    public boolean isLegal(State state, int move) {
        return ((TicTacToeState) state).isFree(move);
    }

    /** Winning comes first, then stopping a win, then joining or spoiling the fullest lines. */
    @Override
    public int orderingScore(State state, int move) {
        LineCounts lineCounts = ((TicTacToeState) state).lineCounts();
        int seat = state.seat();
        int almost = lines.k() - 1;
        int orderingScore = 0;
        for (int line : lines.through(move)) {
            int own = lineCounts.marks(seat, line);
            int opp = lineCounts.marks(1 - seat, line);
            if (own == almost || opp == almost) {
                orderingScore += own == almost ? WINS : SAVES;
            } else if (own == 0 || opp == 0) {
                orderingScore += 1 + 3 * own * own + 2 * opp * opp;
            }
        }
        return orderingScore;
    }

    @Override
    public int words() {
        return 2 * squares + SPARE_BITS <= Long.SIZE ? 1 : 2 * ((squares + SPARE_BITS - 1) / Long.SIZE + 1);
    }

    @Override
    public void write(State state, long[] key) {
        TicTacToeState now = (TicTacToeState) state;
        int own = now.seat();
        if (words() == 1) {
            key[0] = (now.marks(own, 0) << squares) | now.marks(1 - own, 0);
            return;
        }
        for (int word = 0; word < words() / 2; word++) {
            boolean isOnBoard = word * Long.SIZE < squares;
            key[2 * word] = isOnBoard ? now.marks(own, word) : 0;
            key[2 * word + 1] = isOnBoard ? now.marks(1 - own, word) : 0;
        }
    }
}
