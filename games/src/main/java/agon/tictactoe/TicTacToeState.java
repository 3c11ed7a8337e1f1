package agon.tictactoe;

import agon.game.Hashes;
import agon.game.State;
import agon.grid.Bits;
import agon.grid.Squares;
import agon.grid.Symmetry;

/** The marks of both seats. Seat 0 is X. */
final class TicTacToeState implements State {
    private static final int NOBODY = -1;

    private final WinningLines lines;
    private final Squares board;

    /** The low and high word of seat 0, then those of seat 1. */
    private final long[] marks;

    private final LineCounts lineCounts;
    private final byte[] played;
    private int plies;
    private int turn;
    private int winner;

    TicTacToeState(WinningLines lines, Squares board, Squares crosses, Squares noughts, int turn) {
        this.lines = lines;
        this.board = board;
        this.turn = turn;
        marks = new long[] {crosses.low(), crosses.high(), noughts.low(), noughts.high()};
        played = new byte[blanks()];
        lineCounts = new LineCounts(lines);
        for (int word = 0; word < marks.length; word++) {
            for (long left = marks[word]; left != 0; left &= left - 1) {
                lineCounts.mark(word / 2, word % 2 * Long.SIZE + Long.numberOfTrailingZeros(left), 1);
            }
        }
        winner = lineCounts.hasWon(0) ? 0 : lineCounts.hasWon(1) ? 1 : NOBODY;
    }

    @Override
    public int seat() {
        return winner != NOBODY || plies == played.length ? OVER : turn;
    }

    @Override
    public int moves(int[] out, int from) {
        return winner != NOBODY ? from : Bits.list(freeLow(), freeHigh(), out, from);
    }

    @Override
    public void play(int square) {
        toggle(square);
        played[plies++] = (byte) square;
        lineCounts.mark(turn, square, 1);
        winner = lineCounts.hasWon(turn) ? turn : NOBODY;
        turn = 1 - turn;
    }

    @Override
    public void undo() {
        turn = 1 - turn;
        int square = played[--plies];
        toggle(square);
        lineCounts.mark(turn, square, -1);
        winner = NOBODY;
    }

    @Override
    public long key() {
        return key(marks[0], marks[1], marks[2], marks[3]);
    }

    @Override
    public double score(int seat) {
        if (winner == NOBODY) {
            return seat() == OVER ? 0.5 : 0;
        }
        return seat == winner ? 1 : 0;
    }

    @Override
    public State copy() {
        return new TicTacToeState(lines, board, new Squares(low(0), high(0)), new Squares(low(1), high(1)), turn);
    }

    LineCounts lineCounts() {
        return lineCounts;
    }

    long key(Symmetry symmetry) {
        Squares crosses = symmetry.apply(low(0), high(0));
        Squares noughts = symmetry.apply(low(1), high(1));
        return key(crosses.low(), crosses.high(), noughts.low(), noughts.high());
    }

    private long key(long crossesLow, long crossesHigh, long noughtsLow, long noughtsHigh) {
        long crosses = Hashes.combine(crossesHigh, crossesLow);
        long noughts = Hashes.combine(noughtsHigh, noughtsLow);
        return Hashes.combine(crosses + seat(), noughts);
    }

    long low(int seat) {
        return marks[2 * seat];
    }

    long high(int seat) {
        return marks[2 * seat + 1];
    }

    int blanks() {
        return Bits.count(freeLow(), freeHigh());
    }

    char mark(int square) {
        if (Bits.contains(low(0), high(0), square)) {
            return 'X';
        }
        return Bits.contains(low(1), high(1), square) ? 'O' : '.';
    }

    private long freeLow() {
        return board.low() & ~(low(0) | low(1));
    }

    private long freeHigh() {
        return board.high() & ~(high(0) | high(1));
    }

    private void toggle(int square) {
        marks[2 * turn + square / Long.SIZE] ^= 1L << square;
    }
}
